import type { Rect } from '../../geometry';
import { rect } from '../../testing/rect';

/** An image with solid rectangles on a background. */
export function sheetWith(
  width: number,
  height: number,
  rects: readonly Rect[],
  background = [0, 0, 0, 0],
  colorOf = (index: number) => [(index * 97 + 30) % 256, (index * 57 + 90) % 256, (index * 151) % 256, 255],
) {
  const data = new Uint8Array(width * height * 4).map((_, at) => background[at % 4]);
  for (const [index, area] of rects.entries()) {
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) data.set(colorOf(index), 4 * (y * width + x));
    }
  }
  return { width, height, data };
}

export function cellsOf(
  columns: number,
  rows: number,
  width: number,
  height: number,
  margin = 0,
  spacing = 0,
) {
  return Array.from({ length: columns * rows }, (_, index) =>
    rect(
      margin + (index % columns) * (width + spacing),
      margin + Math.floor(index / columns) * (height + spacing),
      width,
      height,
    ),
  );
}
