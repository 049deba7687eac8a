import { colord, extend } from 'colord';
import names from 'colord/plugins/names';
import type { Rgba } from './pixels';

extend([names]);

/** Takes hex, rgb(), hsl() and named colours; undefined for anything else. */
export function parseColor(text: string): Rgba | undefined {
  const color = [text.trim(), `#${text.trim()}`].map((it) => colord(it)).find((it) => it.isValid());
  if (!color) return undefined;
  const { r, g, b, a } = color.toRgb();
  // colord rounds a hex alpha to two decimals, which cannot tell all 256 values apart.
  const hexAlpha = /^#?(?:[\da-f]{6}([\da-f]{2})|[\da-f]{3}([\da-f]))$/i.exec(text.trim());
  return { r, g, b, a: hexAlpha ? parseInt(hexAlpha[1] ?? hexAlpha[2].repeat(2), 16) : Math.round(a * 255) };
}

/** "#rrggbb", "#rrggbbaa", or "transparent" for four zeros. */
export function formatColor({ r, g, b, a }: Rgba): string {
  if (r + g + b + a === 0) return 'transparent';
  const channels = a === 255 ? [r, g, b] : [r, g, b, a];
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
