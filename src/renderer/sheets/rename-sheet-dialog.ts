import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { refusalOf } from '../../core/notice';
import { Dialog } from '../controls/dialog';
import { textField } from '../controls/fields';
import { store } from '../state/window';
import { sheetEdits } from './window-sheets';

/** Renames the shown sheet, and stays open while the name is refused. */
@customElement('sp-rename-sheet')
export class RenameSheetDialog extends Dialog<never> {
  @state() private name = store.sheet.name;
  @state() private error = '';

  protected heading(): string {
    return 'Rename sheet';
  }

  protected body(): TemplateResult {
    const onInput = (text: string): void => {
      this.name = text;
      this.error = '';
    };
    return textField({ label: 'Name', value: this.name, autofocus: true, error: this.error, onInput });
  }

  protected actions(): TemplateResult {
    return this.standardActions('Rename');
  }

  protected async submit(): Promise<void> {
    this.error = refusalOf(() => sheetEdits.rename(this.name));
    if (this.error) await this.focusFirstError();
    else this.close();
  }
}
