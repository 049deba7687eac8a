import { memoize, memoizeWeakly } from '../data/memoize';
import type { Rule } from '../model/rule';
import { spriteLabel, type Sprite } from '../model/sheet';
import { imageKey, measureOf, type ImageRequest } from '../sources/image-request';
import { sourceFrameOf, type ImageFacts, type SourceFrame } from '../sources/source-table';
import { resolveData, type DataLayers, type ResolvedData, type SpriteData } from '../sprite-data/sprite-data';
import { globMatcher } from '../text/patterns';
import type { Draft } from './draft';

/** What a sprite shows and says, wherever it lies. */
export interface SpriteContent extends ResolvedData {
  readonly sprite: Sprite;
  /** Undefined while its source is missing or unreadable, or its image is not measured yet. */
  readonly image: ImageFacts | undefined;
  /** Why a readable source yields no image, such as a region that lies outside it. */
  readonly fault: string | undefined;
  /** Its file, or its frame in that file, is gone. */
  readonly isMissing: boolean;
  /** It has an image, which the engine has yet to measure. */
  readonly isUnmeasured: boolean;
  readonly mayRotate: boolean;
}

export interface SpriteContents {
  readonly list: readonly SpriteContent[];
  /** What the engine has to measure, each image once. */
  readonly unmeasured: readonly ImageRequest[];
}

const ruleMatcher = memoize((rules: readonly Rule[]): ((sprite: Sprite) => readonly Rule[]) => {
  const matchers = new Map(rules.map((rule) => [rule, globMatcher([rule.match])]));
  return (sprite) =>
    rules.length === 0 ? rules : rules.filter((rule) => matchers.get(rule)?.(spriteLabel(sprite)));
});

function defaultLayers(
  sprite: Sprite,
  frame: SourceFrame | undefined,
  rulesFor: (sprite: Sprite) => readonly Rule[],
): Omit<DataLayers, 'user'> {
  // A file's pivot and borders are those of its whole frame, and mean nothing for a part of it.
  return { source: sprite.region ? undefined : frame, rules: rulesFor(sprite) };
}

/** The data that the sprite would have if the user had set none. */
export function defaultData(sprite: Sprite, { rules, table }: Omit<Draft, 'sheet'>): ResolvedData {
  return resolveData({
    user: {},
    ...defaultLayers(sprite, sourceFrameOf(sprite, table), ruleMatcher(rules)),
  });
}

function lookUp({ sheet: { sprites, packing }, rules, table }: Draft): SpriteContents {
  const { trim, alphaThreshold, keepHidden } = measureOf(packing);
  const sheetRotates = packing.rotate && packing.layout === 'compact';
  const rulesFor = ruleMatcher(rules);
  const unmeasured = new Map<string, ImageRequest>();

  const factsOf = (
    sprite: Sprite,
    fingerprint: string,
    data: SpriteData,
  ): ImageFacts | string | undefined => {
    const { source, frame, region } = sprite;
    // A nine-slice is stretched by its untrimmed size.
    const trims = trim && !sprite.untrimmed && !data.borders;
    const request = { source, fingerprint, frame, region, trim: trims, alphaThreshold, keepHidden };
    const key = imageKey(request);
    const facts = table.images.get(key);
    if (facts === undefined) unmeasured.set(key, request);
    return facts;
  };

  const list = sprites.map((sprite): SpriteContent => {
    const source = table.sources.get(sprite.source);
    const frame = sourceFrameOf(sprite, table);
    const defaults = defaultLayers(sprite, frame, rulesFor);
    const { data, origins } = resolveData({ user: sprite, source: defaults.source, rules: defaults.rules });
    const facts = source?.status === 'ok' && frame ? factsOf(sprite, source.fingerprint, data) : undefined;
    return {
      sprite,
      data,
      origins,
      image: typeof facts === 'object' ? facts : undefined,
      fault: typeof facts === 'string' ? facts : undefined,
      isMissing: source?.status === 'missing' || (source?.status === 'ok' && !frame),
      isUnmeasured: frame !== undefined && facts === undefined,
      mayRotate: sheetRotates && !data.borders,
    };
  });
  return { list, unmeasured: [...unmeasured.values()] };
}

/** Cached on the parts that it reads, so a move looks up no image. */
export const spriteContents = memoizeWeakly(lookUp, ({ sheet, rules, table }) => [
  sheet.sprites,
  sheet.packing,
  rules,
  table.sources,
  table.images,
]);
