import type { Box, PlacedBox } from '../box';
import { Contest } from './contest';
import type { SheetTask } from '../sheet-task';
import { STRATEGIES } from './strategies';
import { MAY_END } from './strategies/strategy';
import { widened } from './widen';
import type { Steps } from '../work-meter';

export interface PageSearch {
  readonly boxes: readonly Box[];
  readonly fixed: readonly PlacedBox[];
  readonly steps: number;
  /** The first layout that holds every box will do. */
  readonly anyFit?: boolean;
}

/** The smallest layout of all the boxes on one page, or else the fullest page that some of them make. */
export function* searchPage({ space, meter }: SheetTask, search: PageSearch): Steps<readonly PlacedBox[]> {
  if (search.boxes.length === 0) return [];
  const contest = new Contest(search.boxes, search.fixed, space);
  const weights = STRATEGIES.map((strategy) => strategy.weight(contest));
  const totalWeight = weights.reduce((sum, weight) => sum + weight);
  const isOver = (): boolean =>
    meter.isStopped || contest.isDecided || (!!search.anyFit && contest.isComplete);
  for (const [index, strategy] of STRATEGIES.entries()) {
    if (weights[index] === 0 || (contest.hasResult && isOver())) continue;
    let left = Math.ceil((search.steps * weights[index]) / totalWeight);
    for (const steps of strategy.search(contest, left)) {
      if (steps !== MAY_END) {
        left -= steps;
        if (meter.count(steps)) yield* meter.pause();
      }
      if (contest.hasResult && (steps === MAY_END ? left <= 0 || isOver() : meter.isStopped)) break;
    }
  }
  const needsWidening = contest.isWinnerOblong && contest.isComplete && search.fixed.length === 0;
  return needsWidening ? widened(contest.winner(), space) : contest.winner();
}
