import type { Contest } from '../contest';

/** Yielded between two layouts: a search is not dropped for want of steps halfway through one. */
export const MAY_END = -1;

/** Yields the steps taken since it last yielded, or MAY_END. It may go on for ever. */
export type Search = Iterable<number, void, undefined>;

/** One way to lay out a page. To add one, write it in this folder and list it in `index.ts`. */
export interface Strategy {
  /** Its weight when the steps for this page are shared out; 0 to stay out. */
  weight(contest: Contest): number;
  /** Enters layouts in the contest, until it has used its `steps` and the contest has a result. */
  search(contest: Contest, steps: number): Search;
}
