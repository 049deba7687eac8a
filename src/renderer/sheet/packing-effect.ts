import { css, html, nothing, type TemplateResult } from 'lit';
import { selectOnly } from '../../core/history/selection';
import { costOf, crampedIds, displacedIds, type SheetCost } from '../../core/layout/settings-effect';
import type { Sheet } from '../../core/model/sheet';
import { counted } from '../../core/notice';
import { formatBytes } from '../../core/text/format-bytes';
import { button } from '../controls/buttons';
import { problems } from '../state/problems';
import { settler, store } from '../state/window';

export const effectStyles = css`
  .effect {
    flex: none;
    gap: 4px;
    padding: 8px 12px;
    border-top: 1px solid var(--line);
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 4px 8px;
    margin: 0;
  }
  dd {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 8px;
    margin: 0;
  }
  [aria-busy='true'] dd {
    opacity: 0.6;
  }
`;

function figure(
  label: string,
  format: (value: number) => string,
  now: number,
  before: number | undefined,
): TemplateResult {
  const change = now - (before ?? now);
  const sign = change > 0 ? '+' : '−';
  const difference = change === 0 ? 'no change' : `${sign}${format(Math.abs(change))}`;
  const look = ['success', 'muted', 'warning'][Math.sign(change) + 1];
  return html`<dt class="muted">${label}</dt>
    <dd>
      <span>${change === 0 ? '' : `${format(now - change)} → `}${format(now)}</span>
      ${before === undefined ? nothing : html`<span class=${look}>${difference}</span>`}
    </dd>`;
}

function spritesNote(ids: readonly string[], look: string, text: string): TemplateResult | typeof nothing {
  if (ids.length === 0) return nothing;
  const select = (): void => store.select(selectOnly(ids));
  return html`<p class="hint ${look}">
    ${text} ${button({ label: 'Select', look: 'link', onClick: select })}
  </p>`;
}

/** What the sheet costs, against what it did `before`, and the sprites that the settings took from their places. */
export function packingEffect(before: Sheet | undefined): TemplateResult {
  const settled = settler.lastSettled;
  const now = costOf(settled?.sheet ?? store.sheet);
  const old: Partial<SheetCost> = before && settled?.sheet !== before ? costOf(before) : {};
  const cramped = crampedIds(problems.value);
  const displaced = before && settled ? displacedIds(before, settled.sheet) : [];
  return html`<div
    class="effect stack"
    role="status"
    aria-label="Effect"
    aria-busy=${!settler.isShownSettled}
  >
    <dl>
      ${figure('Pages', String, now.pages, old.pages)} ${figure('Memory', formatBytes, now.bytes, old.bytes)}
    </dl>
    ${spritesNote(cramped, 'error', `${counted(cramped.length, 'sprite lacks', 'sprites lack')} room; see Problems.`)}
    ${spritesNote(
      displaced,
      'warning',
      `This moved ${counted(displaced.length, 'sprite')} that you had placed or kept in place. Undo reverses it.`,
    )}
  </div>`;
}
