import { signal } from '@preact/signals-core';
import { frameDuration, playOrder, type Animation } from '../../core/model/animation';

/** Steps through an animation in real time. `position` counts steps of its cycle, not frames of its list. */
export class Playback {
  readonly position = signal(0);
  readonly playing = signal(false);
  #timer?: number;

  constructor(private readonly current: () => Animation | undefined) {}

  /** For each step of the cycle, the index of its frame. */
  get cycle(): number[] {
    const animation = this.current();
    return animation ? playOrder([...animation.frames.keys()], animation.direction) : [];
  }

  /** The frame that is `offset` steps from the one on show; undefined beyond the ends of a single run. */
  frameAt(offset: number = 0): number | undefined {
    const { cycle } = this;
    const at = Math.min(this.position.value, cycle.length - 1) + offset;
    return this.current()?.loop ? cycle.at(at % cycle.length) : cycle[at];
  }

  play(): void {
    if (this.frameAt(1) === undefined) this.position.value = 0;
    this.playing.value = true;
    this.#schedule(performance.now());
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.playing.value = false;
  }

  seek(position: number): void {
    this.pause();
    const { length } = this.cycle;
    this.position.value = length > 0 ? (position + length) % length : 0;
  }

  /** Each step is timed from when the last was due, so that late timers do not slow the animation. */
  #schedule(since: number): void {
    clearTimeout(this.#timer);
    const animation = this.current();
    const frame = animation?.frames[this.frameAt() ?? -1];
    if (!animation || !frame) return this.pause();
    const due = Math.max(since + frameDuration(animation, frame), performance.now());
    this.#timer = window.setTimeout(() => {
      if (this.frameAt(1) === undefined) return this.pause();
      this.position.value = (this.position.value + 1) % this.cycle.length;
      this.#schedule(due);
    }, due - performance.now());
  }
}
