import type { SpriteData } from '../sprite-data/sprite-data';

/** Gives its data to the sprites that it matches, unless the user or the source file has set their own. */
export interface Rule extends SpriteData {
  /** A glob pattern for "class/subclass". */
  readonly match: string;
}

export const NO_RULES: readonly Rule[] = [];
