import type { Pixels, Rgba } from '../pixels/pixels';

/** Whether the nth pixel of an image belongs to a sprite. */
export type InkTest = (pixel: number) => boolean;

/** Everything is ink but transparent pixels and those of the colour key. */
export function inkTest({ data }: Pixels, colorKey: Rgba | undefined): InkTest {
  if (!colorKey) return (pixel) => data[4 * pixel + 3] !== 0;
  const { r, g, b } = colorKey;
  return (pixel) => {
    const at = 4 * pixel;
    return data[at + 3] !== 0 && (data[at] !== r || data[at + 1] !== g || data[at + 2] !== b);
  };
}

export function hasTransparency({ data }: Pick<Pixels, 'data'>): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] === 0) return true;
  return false;
}

/** For an image with no transparent pixel: the colour of at least half its outline, if there is one. */
export function guessColorKey({ width, height, data }: Pixels): Rgba | undefined {
  if (hasTransparency({ data })) return undefined;
  const counts = new Map<number, number>();
  const count = (x: number, y: number): void => {
    const at = 4 * (y * width + x);
    const color = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
    counts.set(color, (counts.get(color) ?? 0) + 1);
  };
  for (let x = 0; x < width; x++) for (const y of [0, height - 1]) count(x, y);
  for (let y = 0; y < height; y++) for (const x of [0, width - 1]) count(x, y);
  for (const [color, times] of counts) {
    if (times >= width + height) return { r: color >> 16, g: (color >> 8) & 255, b: color & 255, a: 255 };
  }
  return undefined;
}
