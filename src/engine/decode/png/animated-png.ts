import { contains, rectOf, type Rect } from '../../../core/geometry';
import { inBands, type Pace } from '../../../core/pace';
import type { Pixels } from '../../../core/pixels/pixels';
import { browserDelay, wholeFileAnimation, type DecodedFrame, type DecodedSource } from '../decoded-source';
import { blendNormal } from '../drawing/alpha-blend';
import { drawImage } from '../drawing/draw-image';
import { asPixels, asWords, blankImage, copyOf, type WordImage } from '../drawing/word-image';
import { FileFault } from '../file-fault';
import { checkImageSize } from '../image-limits';
import type { PngFile } from './png-chunks';

const CONTROL_LENGTH = 26;
const THEN_CLEAR = 1;
const THEN_RESTORE = 2;

interface FrameControl extends Rect {
  readonly duration: number;
  readonly disposal: number;
  readonly replaces: boolean;
}

function readControl(bytes: Uint8Array): FrameControl {
  if (bytes.length !== CONTROL_LENGTH) throw new FileFault('one of its frame headers is damaged');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [width, height, x, y] = [4, 8, 12, 16].map((at) => view.getUint32(at));
  checkImageSize({ width, height });
  const duration = browserDelay(Math.round((1000 * view.getUint16(20)) / (view.getUint16(22) || 100)));
  return { x, y, width, height, duration, disposal: bytes[24], replaces: bytes[25] === 0 };
}

function clear({ words, width }: WordImage, area: Rect, pace: Pace): Promise<void> | undefined {
  return inBands(area, pace, (top, bottom) => {
    for (let y = area.y + top; y < area.y + bottom; y++) {
      words.fill(0, y * width + area.x, y * width + area.x + area.width);
    }
  });
}

/** Each frame of an APNG as it is shown. `decodeStill` gets the stored part of each, as a PNG of its own. */
export async function decodeAnimatedPng(
  png: PngFile,
  decodeStill: (still: PngFile) => Promise<Pixels>,
  pace: Pace,
): Promise<DecodedSource> {
  checkImageSize(png, png.frames.length);
  let canvas = blankImage(png);
  const frames: DecodedFrame[] = [];
  const durations: number[] = [];
  for (const [index, { control: bytes, compressed }] of png.frames.entries()) {
    await pace.giveWay();
    const control = readControl(bytes);
    const { width, height, disposal } = control;
    if (!contains(rectOf(png), control)) {
      throw new FileFault(`frame ${index + 1} lies outside the image`);
    }
    const shown = await copyOf(canvas, pace);
    if (control.replaces) await clear(shown, control, pace);
    const stored = await decodeStill({ ...png, width, height, compressed });
    await drawImage(shown, asWords(stored), control, blendNormal, 255, pace);
    frames.push({ key: String(index), ...asPixels(shown) });
    durations.push(control.duration);
    if (disposal !== THEN_RESTORE) canvas = disposal === THEN_CLEAR ? await copyOf(shown, pace) : shown;
    if (disposal === THEN_CLEAR) await clear(canvas, control, pace);
  }
  if (frames.length === 1) return { frames: [{ ...frames[0], key: '' }] };
  return { frames, animations: [wholeFileAnimation(durations, !png.plays)] };
}
