import { effect } from '@preact/signals-core';
import { camera } from '../camera';

/** Returns true when it ran out of time and wants another frame. */
export type Paint = (context: CanvasRenderingContext2D) => boolean | void;

/** A canvas that is painted again, at most once a frame, when a signal that the painting read has changed. */
export class Layer {
  #frame = 0;
  #stopWatching?: () => void;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly paint: Paint,
  ) {}

  paintNow(): void {
    this.stop();
    let isPainted = false;
    this.#stopWatching = effect(() => {
      if (isPainted || this.#fitAndPaint()) this.#frame ||= requestAnimationFrame(() => this.paintNow());
      isPainted = true;
    });
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#stopWatching?.();
  }

  #fitAndPaint(): boolean | void {
    const { canvas } = this.context;
    const { width, height } = camera.screen.value;
    if (width === 0 || height === 0) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    return this.paint(this.context);
  }
}
