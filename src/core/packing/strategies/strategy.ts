import type { Contest } from '../contest';

/** One way to lay out a page. To add one, write it in this folder and list it in `index.ts`. */
export interface Strategy {
  /** Its weight when the steps for this page are shared out; 0 to stay out. */
  weight(contest: Contest): number;
  /**
   * Enters layouts in the contest, and yields the steps taken since it last yielded. It may go on for
   * ever: it is dropped once it has used its `steps` and the contest has a result.
   */
  search(contest: Contest, steps: number): Iterable<number>;
}
