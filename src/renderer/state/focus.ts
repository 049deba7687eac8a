import { signal } from '@preact/signals-core';

const TEXT_TYPES = new Set(['text', 'search', 'number']);

/** The focused element, looking inside components. */
export function focusedElement(): HTMLElement | undefined {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element instanceof HTMLElement && element !== document.body ? element : undefined;
}

export function focusedTextField(): HTMLElement | undefined {
  const element = focusedElement();
  const editable =
    element instanceof HTMLTextAreaElement ||
    (element instanceof HTMLInputElement && TEXT_TYPES.has(element.type) && !element.readOnly);
  return editable ? element : undefined;
}

/** True while a text field has the focus, when Undo, Select All and Delete act on its text. */
export const typing = signal(false);

/** How many modal dialogs are open. Commands rest while there is one. */
export const openDialogs = signal(0);

export function trackFocus(): void {
  // A move within one component sends no focus event out of it, so keys and clicks are watched too.
  const update = (): void => queueMicrotask(() => (typing.value = focusedTextField() !== undefined));
  for (const type of ['focusin', 'focusout', 'keyup', 'pointerup'])
    window.addEventListener(type, update, true);
}
