import { colord, extend } from 'colord';
import names from 'colord/plugins/names';
import type { Rgba } from './pixels';

extend([names]);

/** A CSS colour: a name, #rgb(a), #rrggbb(aa), rgb() or hsl(). Undefined for anything else. */
export function parseColor(text: string): Rgba | undefined {
  const color = colord(text.trim());
  if (!color.isValid()) return undefined;
  const { r, g, b, a } = color.toRgb();
  // colord rounds a hexadecimal alpha to hundredths.
  const exactAlpha = /^#[\da-f]{6}([\da-f]{2})$/i.exec(text.trim());
  return { r, g, b, a: exactAlpha ? parseInt(exactAlpha[1], 16) : Math.round(a * 255) };
}
