import type { Rect } from '../../core/geometry';
import { andThen, inBands, type Pace, type Paced } from '../../core/pace';
import type { Pixels } from '../../core/pixels/pixels';

// An export is compared with the trimmed pixels, so this is the link from those to the source.
// It shares no code with trimming.

/** From this many pixels on, a native comparison is quicker than a loop. */
const LONG_RUN = 64;

/** Whether a pixel with alpha above `threshold` lies outside `box`; without a box, anywhere. */
export function cutsVisible(
  image: Pixels,
  box: Rect | undefined,
  threshold: number,
  pace: Pace,
): Paced<boolean> {
  let cuts = false;
  const searched = inBands(
    image,
    pace,
    (top, bottom) => (cuts ||= cutsInRows(image, box, threshold, top, bottom)),
  );
  return andThen(searched, () => cuts);
}

function cutsInRows(
  { width, data }: Pixels,
  box: Rect | undefined,
  threshold: number,
  top: number,
  bottom: number,
): boolean {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
  let from = top * width * 4;
  for (let row = Math.max(top, box?.y ?? 0); box && row < Math.min(bottom, box.y + box.height); row++) {
    const start = (row * width + box.x) * 4;
    if (showsAbove(bytes, from, start, threshold)) return true;
    from = start + box.width * 4;
  }
  return showsAbove(bytes, from, bottom * width * 4, threshold);
}

function showsAbove(bytes: Buffer, from: number, to: number, threshold: number): boolean {
  // A run that equals itself one pixel on is all of one colour, as most margins are.
  if (to - from >= LONG_RUN * 4 && bytes.compare(bytes, from + 4, to, from, to - 4) === 0) {
    return bytes[from + 3] > threshold;
  }
  for (let at = from + 3; at < to; at += 4) if (bytes[at] > threshold) return true;
  return false;
}
