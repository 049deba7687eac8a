import { SignalWatcher } from '@lit-labs/preact-signals';
import { LitElement, type CSSResultGroup } from 'lit';
import { baseStyles } from '../styles/base-styles';

/** Renders again when a signal that it read changes. Subclasses list `EditorElement.styles` before their own. */
export class EditorElement extends SignalWatcher(LitElement) {
  static override styles: CSSResultGroup = baseStyles;
}
