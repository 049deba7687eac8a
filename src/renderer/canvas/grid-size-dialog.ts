import { css, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { rangeFault } from '../../core/pages/settings-faults';
import { Dialog } from '../controls/dialog';
import { parseNumber, textField } from '../controls/fields';
import { options } from './options';

const SIZES = { min: 2, max: 1024 };

@customElement('sp-grid-size-dialog')
export class GridSizeDialog extends Dialog<number> {
  static override styles = [
    Dialog.styles,
    css`
      :host {
        --dialog-width: 280px;
      }
    `,
  ];

  @state() private text = String(options.gridSize.value);
  @state() private error?: string;

  protected heading(): string {
    return 'Grid size';
  }

  protected body(): TemplateResult {
    const onInput = (text: string): void => void Object.assign(this, { text, error: undefined });
    const hint = 'A dragged sprite’s top-left corner snaps to the grid.';
    return textField({
      label: 'Cell size in pixels',
      value: this.text,
      numeric: true,
      hint,
      error: this.error,
      onInput,
    });
  }

  protected actions(): TemplateResult {
    return this.standardActions('OK');
  }

  protected submit(): void {
    const size = parseNumber(this.text);
    this.error = rangeFault(size, SIZES);
    if (!this.error) this.close(size);
  }
}
