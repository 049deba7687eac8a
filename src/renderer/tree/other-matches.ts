import { computed } from '@preact/signals-core';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { selectOnly } from '../../core/history/selection';
import { spriteLabel } from '../../core/model/sheet';
import { searchSheets, type SheetMatch } from '../../core/tree/search';
import { EditorElement } from '../controls/editor-element';
import '../controls/list';
import { store } from '../state/window';
import { tree } from './tree-state';

const MOST_ROWS = 8;

/** What the search finds in the sheets that are not shown. */
export const otherMatches = computed((): readonly SheetMatch[] => {
  if (!tree.search) return [];
  return searchSheets(
    store.sheets.filter(({ id }) => id !== store.sheetId),
    tree.search,
  );
});

export function goToMatch({ sheet, sprite }: SheetMatch): void {
  store.showSheet(sheet.id);
  store.select(selectOnly([sprite.id]));
}

/** Below the tree, while a search finds sprites in other sheets. It sends `leave` once it has led to one. */
@customElement('sp-other-matches')
export class OtherMatches extends EditorElement {
  static override styles = [
    EditorElement.styles,
    css`
      .bar {
        border-top: 1px solid var(--line);
      }
      sp-list {
        max-height: 25vh;
      }
    `,
  ];

  @state() private cursor?: SheetMatch;

  #choose(match: SheetMatch, activated: boolean): void {
    this.cursor = match;
    if (!activated) return;
    goToMatch(match);
    this.dispatchEvent(new Event('leave'));
  }

  override render(): TemplateResult | typeof nothing {
    const matches = otherMatches.value;
    if (matches.length === 0) return nothing;
    const item = (index: number): TemplateResult => {
      const { sheet, sprite } = matches[index];
      return html`<span class="clip grow" data-tip=${spriteLabel(sprite)}>${sprite.subclass}</span
        ><span class="hint clip">${sheet.name}</span>`;
    };
    return html`<div class="bar">
        <h2 class="grow">In other sheets</h2>
        <span class="hint">${matches.length}</span>
      </div>
      <sp-list
        label="Matches in other sheets"
        .style=${`height: calc(${Math.min(matches.length, MOST_ROWS)} * var(--row-height))`}
        count=${matches.length}
        selected=${this.cursor ? matches.indexOf(this.cursor) : -1}
        .renderItem=${item}
        .choose=${(index: number, activated: boolean): void => this.#choose(matches[index], activated)}
      ></sp-list>`;
  }
}
