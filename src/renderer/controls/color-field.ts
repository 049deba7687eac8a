import { css, html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { formatColor, parseColor } from '../../core/pixels/css-color';
import { TRANSPARENT } from '../../core/pixels/pixels';
import { textField, type TextFieldOptions } from './fields';

export const colorFieldStyles = css`
  .color-field {
    display: grid;
    grid-template-columns: var(--control-height) minmax(0, 1fr) minmax(0, 1fr);
    align-items: start;
    gap: 8px;
  }
  .swatch {
    height: var(--control-height);
    margin-top: 20px;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
  }
  .swatch:focus-within {
    outline: 2px solid var(--accent-text);
  }
  .swatch input {
    display: block;
    opacity: 0;
  }
`;

/** Any CSS colour as text, with the system's picker and an opacity slider. */
export function colorField(options: TextFieldOptions): TemplateResult {
  const color = parseColor(options.value) ?? TRANSPARENT;
  const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;
  const pick = (event: Event): void =>
    options.onInput(formatColor({ ...(parseColor(valueOf(event)) ?? color), a: color.a || 255 }));
  const fade = (event: Event): void =>
    options.onInput(formatColor({ ...color, a: Math.round(Number(valueOf(event)) * 2.55) }));
  const paint = (element?: Element): void => {
    if (element instanceof HTMLElement) element.style.background = formatColor(color);
  };
  const percent = Math.round(color.a / 2.55);
  return html`<div class="color-field">
    <div class="swatch checker">
      <div ${ref(paint)}>
        <input
          type="color"
          aria-label="Pick a color"
          .value=${formatColor({ ...color, a: 255 })}
          @input=${pick}
        />
      </div>
    </div>
    ${textField(options)}
    <div class="field">
      <span class="label">Opacity ${percent}%</span>
      <input type="range" aria-label="Opacity" min="0" max="100" .value=${String(percent)} @input=${fade} />
    </div>
  </div>`;
}
