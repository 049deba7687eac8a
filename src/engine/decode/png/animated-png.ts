import { contains, rectOf, type Rect } from '../../../core/geometry';
import { browserDelay, wholeFileAnimation, type DecodedFrame, type DecodedSource } from '../decoded-source';
import { blendNormal } from '../drawing/alpha-blend';
import { drawImage } from '../drawing/draw-image';
import { asPixels, asWords, blankImage, type WordImage } from '../drawing/word-image';
import { checkImageSize } from '../image-limits';
import type { PngFile } from './png-chunks';
import { pngPixels } from './png-pixels';

const CONTROL_LENGTH = 26;
const THEN_CLEAR = 1;
const THEN_RESTORE = 2;

interface FrameControl extends Rect {
  readonly duration: number;
  readonly disposal: number;
  readonly replaces: boolean;
}

function readControl(bytes: Uint8Array): FrameControl {
  if (bytes.length !== CONTROL_LENGTH) throw new Error('one of its frame headers is damaged');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [width, height, x, y] = [4, 8, 12, 16].map((at) => view.getUint32(at));
  checkImageSize({ width, height });
  const duration = browserDelay(Math.round((1000 * view.getUint16(20)) / (view.getUint16(22) || 100)));
  return { x, y, width, height, duration, disposal: bytes[24], replaces: bytes[25] === 0 };
}

function clear(canvas: WordImage, area: Rect): void {
  for (let y = area.y; y < area.y + area.height; y++) {
    canvas.words.fill(0, y * canvas.width + area.x, y * canvas.width + area.x + area.width);
  }
}

/** Each frame of an APNG as it is shown, for a file whose pixels `pngPixels` can read. */
export function decodeAnimatedPng(png: PngFile): DecodedSource {
  checkImageSize(png, png.frames.length);
  const canvas = blankImage(png);
  const frames: DecodedFrame[] = [];
  const durations: number[] = [];
  for (const [index, { control: bytes, compressed }] of png.frames.entries()) {
    const control = readControl(bytes);
    const { width, height } = control;
    if (!contains(rectOf(png), control)) {
      throw new Error(`frame ${index + 1} lies outside the image`);
    }
    const shown = { ...canvas, words: canvas.words.slice() };
    if (control.replaces) clear(shown, control);
    const data = pngPixels({ ...png, width, height, compressed });
    drawImage(shown, asWords({ width, height, data }), control, blendNormal, 255);
    frames.push({ key: String(index), ...asPixels(shown) });
    durations.push(control.duration);
    if (control.disposal !== THEN_RESTORE) canvas.words.set(shown.words);
    if (control.disposal === THEN_CLEAR) clear(canvas, control);
  }
  return { frames, animations: [wholeFileAnimation(durations, png.plays === 0)] };
}
