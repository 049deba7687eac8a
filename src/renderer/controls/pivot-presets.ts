import { css, html, type TemplateResult } from 'lit';
import { sameData } from '../../core/data/same-data';
import type { Point } from '../../core/geometry';
import { PIVOT_PRESETS } from '../../core/sprite-data/pivot';

export const pivotPresetStyles = css`
  .presets {
    display: grid;
    flex: none;
    grid-template-columns: repeat(3, var(--control-height));
    align-self: start;
    border-radius: var(--radius);
    background: var(--field);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .presets button::before {
    width: 4px;
    height: 4px;
    border-radius: 50%;
    background: currentColor;
    content: '';
  }
  .presets button[aria-pressed='true']::before {
    width: 10px;
    height: 10px;
  }
`;

/** The nine presets as a square of buttons. It is one tab stop, within which the arrow keys move. */
export function pivotPresets(current: Point | undefined, choose: (pivot: Point) => void): TemplateResult {
  const chosen = PIVOT_PRESETS.findIndex(({ pivot }) => sameData(pivot, current));
  const keyDown = (event: KeyboardEvent, index: number): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -3, ArrowDown: 3 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    (event.currentTarget as HTMLElement).parentElement?.querySelectorAll('button')[index + step]?.focus();
  };
  return html`<div class="presets" role="group" aria-label="Pivot presets">
    ${PIVOT_PRESETS.map(
      ({ label, pivot }, index) =>
        html`<button
          type="button"
          class="icon-only"
          aria-label=${label}
          aria-pressed=${index === chosen}
          data-tip=${label}
          tabindex=${index === Math.max(chosen, 0) ? 0 : -1}
          @click=${(): void => choose(pivot)}
          @keydown=${(event: KeyboardEvent): void => keyDown(event, index)}
        ></button>`,
    )}
  </div>`;
}
