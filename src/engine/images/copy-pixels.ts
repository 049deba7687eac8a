import type { Point, Rect, Rotation } from '../../core/geometry';
import type { Pixels } from '../../core/pixels';
import { blankPixels, wordsOf } from './words';

/** Where the upright picture's first pixel is stored, and how far apart its neighbours are. */
interface Walk {
  readonly start: number;
  readonly across: number;
  readonly down: number;
}

function walkOf({ x, y, width, height }: Rect, rotation: Rotation, stride: number): Walk {
  if (rotation === 'cw') return { start: y * stride + x + height - 1, across: stride, down: -1 };
  if (rotation === 'ccw') return { start: (y + width - 1) * stride + x, across: -stride, down: 1 };
  return { start: y * stride + x, across: 1, down: stride };
}

/** An upright copy of what `image` stores at `rect`, which must be inside it. The size of `rect` is upright. */
export function cutPixels(image: Pixels, rect: Rect, rotation: Rotation = 'none'): Pixels {
  const { width, height } = rect;
  const cut = blankPixels(rect);
  const from = wordsOf(image);
  const to = wordsOf(cut);
  const { start, across, down } = walkOf(rect, rotation, image.width);
  for (let y = 0, out = 0; y < height; y++) {
    for (let x = 0, at = start + y * down; x < width; x++, at += across) to[out++] = from[at];
  }
  return cut;
}

/** Stores `picture` in `image`, turned by `rotation`, with its top-left at `at`. It must fit. */
export function pastePixels(image: Pixels, picture: Pixels, at: Point, rotation: Rotation = 'none'): void {
  const { width, height } = picture;
  const from = wordsOf(picture);
  const to = wordsOf(image);
  const { start, across, down } = walkOf({ x: at.x, y: at.y, width, height }, rotation, image.width);
  for (let y = 0, next = 0; y < height; y++) {
    for (let x = 0, out = start + y * down; x < width; x++, out += across) to[out] = from[next++];
  }
}
