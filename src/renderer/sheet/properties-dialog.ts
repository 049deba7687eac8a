import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { ExportTarget } from '../../core/model/export-target';
import type { Sheet, SheetSettings } from '../../core/model/sheet';
import { colorFieldStyles } from '../controls/color-field';
import { Dialog } from '../controls/dialog';
import { constraintFields, layoutFields, spriteFields } from './packing-fields';
import { pageFields } from './page-fields';
import { SettingsForm, type NameFault } from './settings-form';

@customElement('sp-sheet-properties')
export class SheetPropertiesDialog extends Dialog<SheetSettings> {
  static override styles = [
    Dialog.styles,
    colorFieldStyles,
    css`
      :host {
        --dialog-width: 760px;
      }
      .halves {
        gap: 32px;
      }
      h3:not(:first-child) {
        padding-top: 12px;
        border-top: 1px solid var(--line);
      }
    `,
  ];

  readonly #form: SettingsForm;

  constructor(
    sheet: Sheet,
    private readonly targets: readonly ExportTarget[],
    nameFault: NameFault,
  ) {
    super();
    this.#form = new SettingsForm(sheet, nameFault);
  }

  protected heading(): string {
    return 'Sheet properties';
  }

  protected body(): TemplateResult {
    return html`<div class="columns halves">
      <div class="stack roomy">
        <h3>Page</h3>
        ${pageFields(this.#form)}
        <h3>Size constraints</h3>
        ${constraintFields(this.#form)}
      </div>
      <div class="stack roomy">
        <h3>Sprites</h3>
        ${spriteFields(this.#form, this.targets)}
        <h3>Arranging</h3>
        ${layoutFields(this.#form)}
      </div>
    </div>`;
  }

  protected actions(): TemplateResult {
    return this.standardActions('Save');
  }

  protected async submit(): Promise<void> {
    if (this.#form.faults.size > 0) await this.focusFirstError();
    else this.close(this.#form.settings);
  }
}
