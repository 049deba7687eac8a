import { computed, signal } from '@preact/signals-core';
import { colord } from 'colord';
import type { Rgba } from '../../../core/pixels/pixels';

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
