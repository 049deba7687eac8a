import { groupBy } from '../data/group-by';
import { DEFAULT_FPS, type Animation } from '../model/animation';
import type { Sheet } from '../model/sheet';
import { spriteById } from '../model/sprite-index';
import { withoutSuffix } from '../names/unique-names';
import { numberOf, runKey } from './numbered-names';
import { animatedSpriteIds, suggestionFrom } from './suggestions';

type Animated = Pick<Sheet, 'sprites' | 'animations'>;

function hasDefaultPlayback({ fps, loop, direction, frames }: Animation): boolean {
  return (
    fps === DEFAULT_FPS && loop && direction === 'forward' && frames.every((it) => it.duration === undefined)
  );
}

/**
 * Tells the animations that are just a numbered run, as `pack` makes them, and so follow their files.
 * It goes by what they play, since the projects of earlier releases do not say who made an animation.
 */
export function followsItsRun(sheet: Animated): (animation: Animation) => boolean {
  const runs = groupBy(sheet.sprites, runKey);
  return (animation) => {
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
