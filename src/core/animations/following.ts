import { groupBy } from '../data/group-by';
import { followsRule, hasOwnRate, type Animation } from '../model/animation';
import type { Sheet } from '../model/sheet';
import { spriteById } from '../model/sprite-index';
import { withoutSuffix } from '../names/unique-names';
import { numberOf, runKey } from './numbered-names';
import { animatedSpriteIds, suggestionFrom } from './suggestions';

type Animated = Pick<Sheet, 'sprites' | 'animations'>;

function hasDefaultPlayback(animation: Animation): boolean {
  const { loop, direction, frames } = animation;
  return (
    !hasOwnRate(animation) &&
    loop &&
    direction === 'forward' &&
    frames.every((it) => it.duration === undefined)
  );
}

/**
 * Tells the animations that are just a numbered run, as a rule makes them, and so follow their files.
 * The projects of earlier releases do not say who made an animation, so there it goes by what they play.
 */
export function followsItsRun(sheet: Animated): (animation: Animation) => boolean {
  const runs = groupBy(sheet.sprites, runKey);
  return (animation) => {
    if (followsRule(animation)) return true;
    const { authored, origin, exportName, className, name, frames } = animation;
    if (authored || origin || exportName !== undefined || !hasDefaultPlayback(animation)) return false;
    const sprites = frames.flatMap(({ spriteId }) => spriteById(sheet, spriteId) ?? []);
    const run = sprites.length > 0 ? runs.get(runKey(sprites[0]) ?? '') : undefined;
    if (run?.length !== sprites.length) return false;
    const played = new Set(sprites);
    const found = suggestionFrom(sprites);
    return (
      run.every((sprite) => played.has(sprite)) &&
      sprites.every((sprite, at) => at === 0 || numberOf(sprites[at - 1]) <= numberOf(sprite)) &&
      found.className === className &&
      withoutSuffix(found.name) === withoutSuffix(name)
    );
  };
}

/** The sprites that an animation cannot do without. */
export function requiredFrameIds(sheet: Animated): Set<string> {
  const follows = followsItsRun(sheet);
  return animatedSpriteIds({ animations: sheet.animations.filter((animation) => !follows(animation)) });
}
