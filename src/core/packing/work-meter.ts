import type { Effort } from '../model/packing-settings';

export interface PackProgress {
  readonly done: number;
  readonly total: number;
}

/** A computation that pauses to report progress. Resuming it with `true` asks it to finish early. */
export type Steps<Result> = Generator<PackProgress, Result, boolean | undefined>;

/** A computation that yields the number of steps taken since its last yield. `WorkMeter.run` adds the pauses. */
export type Work<Result> = Generator<number, Result, undefined>;

/**
 * The budget of each effort. A step is about the work of putting one box on a skyline. Without the base,
 * a small sheet would get too few passes to search at all.
 */
const STEPS: Record<Effort, { readonly base: number; readonly perBox: number }> = {
  fast: { base: 4000, perBox: 6 },
  normal: { base: 60_000, perBox: 40 },
  best: { base: 12_000_000, perBox: 3000 },
};

/** A few boxes have few layouts, so the base grows with the number of boxes up to this many. */
const BOXES_FOR_FULL_BASE = 100;
/** Enough to try both a tall and a wide page for a few boxes. */
const LEAST_STEPS = 3000;
const STEPS_BETWEEN_PAUSES = 20_000;

export function stepsFor(effort: Effort, boxCount: number): number {
  const { base, perBox } = STEPS[effort];
  const scaledBase = Math.ceil(base * Math.min(1, boxCount / BOXES_FOR_FULL_BASE));
  return Math.max(LEAST_STEPS, scaledBase + perBox * boxCount);
}

/** Counts work in steps, never in time, so that a job has one result on every machine. */
export class WorkMeter {
  isStopped: boolean = false;
  private done: number = 0;
  private nextPause: number = STEPS_BETWEEN_PAUSES;

  constructor(private readonly total: number) {}

  /** Adds the steps to the count. Returns true when it is time to `pause`. */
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
