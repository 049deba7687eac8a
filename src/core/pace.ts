import type { Size } from './geometry';

/** How work that may take long lets a cancel be heard. */
export interface Pace {
  /** To be awaited between two pieces of work. It rejects once the job is cancelled, and costs little when no pause is due. */
  giveWay(): Promise<void> | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** For work that nobody can cancel. */
export const UNPACED: Pace = { giveWay: () => undefined };

/** The slowest loop over this many pixels takes about a tenth of a second. */
const PART_PIXELS = 2 ** 17;

/** A result that is there at once, unless its work was long enough to give way. */
export type Paced<Result> = Result | Promise<Result>;

/** For the path of every small file, where a chain of async functions would add a tenth to the time of reading. */
export function andThen<Value, Result>(
  value: Paced<Value>,
  next: (value: Value) => Paced<Result>,
): Paced<Result> {
  return value instanceof Promise ? value.then(next) : next(value);
}

type Work = (from: number, to: number) => void;

async function inSeveralParts(length: number, part: number, pace: Pace, work: Work): Promise<void> {
  for (let from = 0; from < length; from += part) {
    await pace.giveWay();
    work(from, Math.min(length, from + part));
  }
}

/** Works through `length` items, `part` at a time. A short job is done at once, without a promise. */
export function inParts(
  length: number,
  pace: Pace,
  work: Work,
  part: number = PART_PIXELS,
): Promise<void> | undefined {
  if (length > part) return inSeveralParts(length, part, pace, work);
  work(0, length);
  return undefined;
}

/** Works through the rows of an image from the top, a band at a time. */
export function inBands({ width, height }: Size, pace: Pace, work: Work): Promise<void> | undefined {
  return inParts(height, pace, work, Math.ceil(PART_PIXELS / width));
}
