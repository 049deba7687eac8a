import { inParts, type Pace } from '../../core/pace';
import type { Pixels } from '../../core/pixels/pixels';
import { blankPixels, wordOf, wordsOf } from '../../core/pixels/pixel-words';

const UNSEEN = 0;
const WAITING = 1;
const COLORED = 2;

/** A copy in which each pixel of zero alpha has the colour of the nearest visible ones, and stays invisible. */
export async function bled(source: Pixels, pace: Pace): Promise<Pixels> {
  const { width, height } = source;
  const result = blankPixels(source);
  const words = wordsOf(result);
  const state = new Uint8Array(words.length);
  await pace.giveWay();
  await inParts(words.length, pace, (from, to) => {
    words.set(wordsOf(source).subarray(from, to), from);
    for (let at = from; at < to; at++) if (words[at] >>> 24 !== 0) state[at] = COLORED;
  });

  /** Gives a pixel the mean of its coloured neighbours; false when it has none. `next` collects the unseen ones. */
  const fill = (at: number, next?: number[]): boolean => {
    const x = at % width;
    const y = (at - x) / width;
    let [red, green, blue, count] = [0, 0, 0, 0];
    for (let row = Math.max(0, y - 1); row <= y + 1 && row < height; row++) {
      for (let column = Math.max(0, x - 1); column <= x + 1 && column < width; column++) {
        const near = row * width + column;
        if (state[near] === COLORED) {
          red += words[near] & 255;
          green += (words[near] >>> 8) & 255;
          blue += (words[near] >>> 16) & 255;
          count++;
        } else if (next && state[near] === UNSEEN) {
          state[near] = WAITING;
          next.push(near);
        }
      }
    }
    if (count > 0)
      words[at] = wordOf(Math.round(red / count), Math.round(green / count), Math.round(blue / count), 0);
    return count > 0;
  };

  let wave: number[] = [];
  await inParts(words.length, pace, (from, to) => {
    for (let at = from; at < to; at++) if (state[at] === UNSEEN && fill(at)) wave.push(at);
  });
  for (const at of wave) state[at] = WAITING;
  while (wave.length > 0) {
    const next: number[] = [];
    await (inParts(wave.length, pace, (from, to) => {
      for (let index = from; index < to; index++) fill(wave[index], next);
    }) ?? pace.giveWay());
    for (const at of wave) state[at] = COLORED;
    wave = next;
  }
  return result;
}
