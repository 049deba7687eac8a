import { css } from 'lit';
import { customElement } from 'lit/decorators.js';
import { LiveField } from '../controls/live-field';

/** A live field with its label to the left, `--label-width` wide, which leaves the pane's height to the preview. */
@customElement('sp-inline-field')
export class InlineField extends LiveField {
  static override styles = [
    LiveField.styles,
    css`
      .field {
        grid-template-columns: var(--label-width) minmax(0, 1fr);
        align-items: center;
        column-gap: 0;
      }
      input {
        padding: 0 6px;
      }
      .error {
        grid-column: 1 / -1;
      }
    `,
  ];
}
