import { effect, signal, type ReadonlySignal } from '@preact/signals-core';
import { inBands, inParts, type Pace } from '../../core/pace';
import { blankPixels } from '../../core/pixels/pixel-words';
import type { Pixels } from '../../core/pixels/pixels';
import { clearKey, type Keying } from '../../core/slicing/color-key';
import { imageDataOf } from '../images/pixel-cache';
import { messages, scheduler } from '../state/window';

const TURN_MS = 25;

function windowPace(signal: AbortSignal): Pace {
  let deadline = performance.now() + TURN_MS;
  const pause = async (): Promise<void> => {
    await scheduler.nextTurn();
    signal.throwIfAborted();
    deadline = performance.now() + TURN_MS;
  };
  return {
    giveWay(): Promise<void> | undefined {
      signal.throwIfAborted();
      return performance.now() < deadline ? undefined : pause();
    },
  };
}

async function keyedCopy(pixels: Pixels, keying: Keying, pace: Pace): Promise<Pixels> {
  const copy = blankPixels(pixels);
  await inParts(copy.data.length, pace, (from, to) => copy.data.set(pixels.data.subarray(from, to), from));
  await clearKey(copy, keying, pace);
  return copy;
}

/** The image as its sprites will show it: without the colour key. A large one is redrawn over several turns. */
export class SliceArtwork {
  readonly #drawn = signal<{ readonly canvas: OffscreenCanvas } | undefined>(undefined);
  readonly #canvas: OffscreenCanvas;

  constructor(
    private readonly pixels: Pixels,
    keying: ReadonlySignal<Keying>,
    removed: AbortSignal,
  ) {
    this.#canvas = new OffscreenCanvas(pixels.width, pixels.height);
    const stop = effect(() => {
      const outdated = new AbortController();
      const wanted = keying.value;
      void messages.attempt(() => this.#draw(wanted, windowPace(outdated.signal)));
      return (): void => outdated.abort();
    });
    removed.addEventListener('abort', stop);
  }

  /** Whoever reads it is woken each time that it has been redrawn. */
  get canvas(): OffscreenCanvas {
    return this.#drawn.value?.canvas ?? this.#canvas;
  }

  async #draw(keying: Keying, pace: Pace): Promise<void> {
    const shown = keying.colorKey ? await keyedCopy(this.pixels, keying, pace) : this.pixels;
    const { width, data } = shown;
    const context = this.#canvas.getContext('2d');
    await pace.giveWay();
    await inBands(shown, pace, (top, bottom) => {
      const band = { width, height: bottom - top, data: data.subarray(4 * width * top, 4 * width * bottom) };
      context?.putImageData(imageDataOf(band), 0, top);
    });
    this.#drawn.value = { canvas: this.#canvas };
  }
}
