import type { Box, Pages } from './box';
import type { PageSpace } from './page-space';
import type { Steps, WorkMeter } from './work-meter';

/** A job in terms of boxes. Each of `boxes` fits an empty bin as it stands. */
export interface SheetTask {
  readonly boxes: readonly Box[];
  readonly fixed: Pages;
  readonly space: PageSpace;
  readonly meter: WorkMeter;
  /** What the search may spend on all pages together. */
  readonly steps: number;
}

/** Places every free box, and returns those alone. */
export type Arranger = (task: SheetTask) => Steps<Pages>;
