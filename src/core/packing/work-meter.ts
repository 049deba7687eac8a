import type { Effort } from '../model/packing-settings';

export interface PackProgress {
  readonly done: number;
  readonly total: number;
}

/** Work that pauses now and then. Resuming it with `true` asks it to finish with what it has. */
export type Steps<Result> = Generator<PackProgress, Result, boolean | undefined>;

/** Yields the steps that it has taken since it last yielded. */
export type Work<Result> = Generator<number, Result, undefined>;

/** A step is about the work of putting one box on a skyline. Small sheets need the base to search at all. */
const STEPS: Record<Effort, { readonly base: number; readonly perBox: number }> = {
  fast: { base: 4000, perBox: 6 },
  normal: { base: 60_000, perBox: 40 },
  best: { base: 12_000_000, perBox: 3000 },
};

/** A handful of boxes has few layouts, so the base is earned box by box up to this many. */
const BOXES_FOR_FULL_BASE = 100;
/** Enough to try both a tall and a wide page for a few boxes. */
const LEAST_STEPS = 3000;
const STEPS_BETWEEN_PAUSES = 20_000;

export function stepsFor(effort: Effort, boxCount: number): number {
  const { base, perBox } = STEPS[effort];
  const earned = Math.ceil(base * Math.min(1, boxCount / BOXES_FOR_FULL_BASE));
  return Math.max(LEAST_STEPS, earned + perBox * boxCount);
}

/** Counts work in steps, never in time, so that a job has one result on every machine. */
export class WorkMeter {
  isStopped: boolean = false;
  private done: number = 0;
  private nextPause: number = STEPS_BETWEEN_PAUSES;

  constructor(private readonly total: number) {}

  /** True when it is time to `pause`. */
  count(steps: number): boolean {
    this.done += steps;
    return this.done >= this.nextPause;
  }

  *run<Result>(work: Work<Result>): Steps<Result> {
    for (let step = work.next(); ; step = work.next()) {
      if (step.done) return step.value;
      if (this.count(step.value)) yield* this.pause();
    }
  }

  *pause(): Steps<void> {
    this.nextPause = this.done + STEPS_BETWEEN_PAUSES;
    if (yield { done: Math.min(this.done, this.total), total: this.total }) this.isStopped = true;
  }
}
