import type { Pace } from './pace';

/** Synchronous work that yields between its parts, so that whoever runs it can hear a cancel. */
export type Steps<Result> = Generator<void, Result, void>;

/** Enough that yielding costs nothing, and few enough for work that reads a file for each. */
const ITEMS_A_STEP = 256;

/** Whether a loop should yield after the item at this index. */
export function endsStep(index: number): boolean {
  return (index + 1) % ITEMS_A_STEP === 0;
}

export function* mapInSteps<Item, Result>(
  items: readonly Item[],
  work: (item: Item, index: number) => Result,
): Steps<Result[]> {
  const results: Result[] = [];
  for (let index = 0; index < items.length; index++) {
    results.push(work(items[index], index));
    if (endsStep(index)) yield;
  }
  return results;
}

/** For items that each take steps of their own. */
export function* inTurn<Item, Result>(
  items: readonly Item[],
  work: (item: Item, index: number) => Steps<Result>,
): Steps<Result[]> {
  const results: Result[] = [];
  for (const [index, item] of items.entries()) results.push(yield* work(item, index));
  return results;
}

function isSteps<Result extends object>(work: Result | Steps<Result>): work is Steps<Result> {
  return 'next' in work;
}

/** Runs steps to their end without a pause. A finished result is passed on. */
export function runAtOnce<Result extends object>(work: Result | Steps<Result>): Result {
  if (!isSteps(work)) return work;
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Runs steps to their end, and gives way after each. A finished result is passed on. */
export async function runPaced<Result extends object>(
  work: Result | Steps<Result>,
  pace: Pace,
): Promise<Result> {
  for (;;) {
    const step = isSteps(work) ? work.next() : ({ done: true, value: work } as const);
    await pace.giveWay();
    if (step.done) return step.value;
  }
}
