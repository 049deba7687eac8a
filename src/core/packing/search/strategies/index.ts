import { maxRects } from './max-rects';
import { skyline } from './skyline';
import type { Strategy } from './strategy';

/** They run in this order, and each has to beat those before it. */
export const STRATEGIES: readonly Strategy[] = [skyline, maxRects];
