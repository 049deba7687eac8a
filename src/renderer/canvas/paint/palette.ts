import { computed, signal } from '@preact/signals-core';
import { colord } from 'colord';
import type { Rgba } from '../../../core/pixels/pixels';
import { memoizeLast } from '../../state/memoize-last';

const TOKENS = [
  'surface-sunken',
  'surface-raised',
  'line-strong',
  'text',
  'accent',
  'on-accent',
  'error',
  'warning',
  'checker-light',
  'checker-dark',
  'guide',
  'match',
] as const;

export type Palette = Readonly<Record<(typeof TOKENS)[number], Rgba>> & { readonly font: string };

const scheme = matchMedia('(prefers-color-scheme: dark)');
const themeChanges = signal(0);
scheme.addEventListener('change', () => themeChanges.value++);

/** The design tokens as numbers. Only an element can say what `light-dark()` comes to. */
export const palette = computed((): Palette => {
  void themeChanges.value;
  const probe = document.body.appendChild(document.createElement('span'));
  const colors = TOKENS.map((token) => {
    probe.style.color = `var(--${token})`;
    const { a, ...channels } = colord(getComputedStyle(probe).color).toRgb();
    return [token, { ...channels, a: Math.round(a * 255) }];
  });
  const font = getComputedStyle(probe).fontFamily;
  probe.remove();
  return { ...Object.fromEntries(colors), font };
});

export function faded(color: Rgba, opacity: number): Rgba {
  return { ...color, a: Math.round(color.a * opacity) };
}

export function cssColor({ r, g, b, a }: Rgba): string {
  return `rgb(${r} ${g} ${b} / ${a / 255})`;
}

/** A large pattern fills several times faster than a small one repeated more often. */
const CHECKERS_A_SIDE = 16;

export const checkerboard = memoizeLast((colors: Palette, side: number): CanvasPattern | null => {
  const canvas = new OffscreenCanvas(side * CHECKERS_A_SIDE, side * CHECKERS_A_SIDE);
  const context = canvas.getContext('2d', { alpha: false, willReadFrequently: true });
  if (!context) return null;
  for (let cell = 0; cell < CHECKERS_A_SIDE ** 2; cell++) {
    const [column, row] = [cell % CHECKERS_A_SIDE, Math.floor(cell / CHECKERS_A_SIDE)];
    context.fillStyle = cssColor(colors[(column + row) % 2 === 0 ? 'checker-light' : 'checker-dark']);
    context.fillRect(column * side, row * side, side, side);
  }
  return context.createPattern(canvas, 'repeat');
});
