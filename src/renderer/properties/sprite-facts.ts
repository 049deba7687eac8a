import { html, nothing, type TemplateResult } from 'lit';
import { selectOnly } from '../../core/history/selection';
import { withMerged } from '../../core/layout/merged-sprites';
import { pageCount, placementsOf } from '../../core/layout/pages';
import { nameTemplatesOf } from '../../core/model/export-target';
import { spriteLabel, type Sprite } from '../../core/model/sheet';
import { frameName } from '../../core/names/frame-names';
import { counted } from '../../core/notice';
import { fileNameOf } from '../../core/paths';
import { button, commandButton } from '../controls/buttons';
import { store } from '../state/window';
import type { Inspected } from './inspected';

const SOURCE_COMMANDS = ['sources.reveal', 'sources.open', 'sources.replace', 'sources.relink'];

export function mergeNote({ sprite, index }: Inspected): TemplateResult | typeof nothing {
  const { sheet } = store;
  const others = withMerged(sheet, [index]).flatMap((at) => (at === index ? [] : sheet.sprites[at]));
  if (others.length === 0) {
    if (!sprite.separate) return nothing;
    return html`<p class="hint">
      Kept apart from its duplicates. ${commandButton('sprites.allow-merging', 'link')}
    </p>`;
  }
  const selectAll = (): void => store.select(selectOnly([sprite, ...others].map(({ id }) => id)));
  const rest = others.length > 1 ? ` and ${counted(others.length - 1, 'other')}` : '';
  return html`<div class="stack note">
    <p class="hint selectable">Shares its rectangle with ${spriteLabel(others[0])}${rest}.</p>
    <div class="columns">
      ${commandButton('sprites.separate')} ${button({ label: 'Select Them', onClick: selectAll })}
    </div>
  </div>`;
}

function placeOf({ index }: Inspected): string {
  const placement = placementsOf(store.sheet)[index];
  if (!placement) return 'Not placed';
  return `${placement.page + 1} of ${pageCount(store.sheet)}${placement.rotated ? ', rotated' : ''}`;
}

function exportedNames(sprite: Sprite): string[] {
  const { sheet } = store;

  return [...new Set(nameTemplatesOf(sheet.targets).map((template) => frameName(sprite, sheet, template)))];
}

function breakingAtSlashes(name: string): TemplateResult[] {
  return name.split(/(?<=\/)/).map((step) => html`<span class="step">${step}</span>`);
}

/** What is known of the sprite but is not edited here. */
export function spriteFacts(subject: Inspected): TemplateResult {
  const { sprite } = subject;
  return html`<dl>
    <dt>Page</dt>
    <dd>${placeOf(subject)}</dd>
    <dt>Exported as</dt>
    <dd class="selectable">
      ${exportedNames(sprite).map((name) => html`<p>${breakingAtSlashes(name)}</p>`)}
    </dd>
    <dt>Source</dt>
    <dd>
      <p class="selectable" data-tip=${sprite.source}>
        ${fileNameOf(sprite.source)}${sprite.frame && `, frame ${sprite.frame}`}
      </p>
      <div class="row source-actions">${SOURCE_COMMANDS.map((id) => commandButton(id, 'icon-only'))}</div>
    </dd>
  </dl>`;
}
