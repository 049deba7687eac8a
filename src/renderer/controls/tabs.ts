import { html, type TemplateResult } from 'lit';

export interface Tab<Id> {
  readonly id: Id;
  readonly content: TemplateResult | string;
}

/** One tab stop, within which the arrow keys move. With no tab selected the first is the stop. */
export function tabList<Id>(
  label: string,
  tabs: readonly Tab<Id>[],
  selected: Id | undefined,
  onSelect: (id: Id) => void,
  disabled: boolean = false,
): TemplateResult {
  const keyDown = (event: KeyboardEvent, index: number): void => {
    const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    const at = (next + tabs.length) % tabs.length;
    ((event.currentTarget as HTMLElement).parentElement?.children[at] as HTMLElement).focus();
    onSelect(tabs[at].id);
  };
  return html`<div class="row" role="tablist" aria-label=${label}>
    ${tabs.map(
      ({ id, content }, index) =>
        html`<button
          type="button"
          role="tab"
          aria-selected=${id === selected}
          tabindex=${id === (selected ?? tabs[0].id) ? 0 : -1}
          ?disabled=${disabled}
          @click=${(): void => onSelect(id)}
          @keydown=${(event: KeyboardEvent): void => keyDown(event, index)}
        >
          ${content}
        </button>`,
    )}
  </div>`;
}
