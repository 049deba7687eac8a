import fc from 'fast-check';
import { DIRECTIONS } from '../../model/animation';
import type { ExportAtlas } from '../atlas';
import { checkAtlas } from '../check-atlas';
import type { Format } from '../format';
import { animation, atlasOf, frame } from './atlases';

const upTo = (max: number, min = 0) => fc.integer({ min, max });
const name = fc.string({
  unit: fc.constantFrom(...'ab01 /\\"\'<>&:,.#%{}$-\n\t猫é😀'),
  minLength: 1,
  maxLength: 6,
});
const insets = fc.record({ left: upTo(4), top: upTo(4), right: upTo(4), bottom: upTo(4) });

const sprite = fc.record({
  name,
  page: upTo(2),
  rect: fc.record({ x: upTo(30), y: upTo(20), width: upTo(20, 8), height: upTo(20, 8) }),
  margins: fc.option(insets, { nil: undefined }),
  rotated: fc.boolean(),
  pivot: fc.option(fc.record({ x: upTo(12, -4), y: upTo(12, -4) }), { nil: undefined }),
  borders: fc.option(insets, { nil: undefined, freq: 2 }),
});

const motion = fc.record({
  steps: fc.array(fc.tuple(upTo(99), upTo(900, 10)), { minLength: 1, maxLength: 5 }),
  direction: fc.constantFrom(...DIRECTIONS),
  loop: fc.boolean(),
});

/** Atlases that use everything that the format says it holds, and that it accepts. */
export function randomAtlas(format: Format): fc.Arbitrary<ExportAtlas> {
  const { holds } = format;
  const sprites = fc.uniqueArray(
    sprite.filter((it) => !format.refuseName(it.name)),
    { selector: (it) => it.name, minLength: 1, maxLength: 8 },
  );
  return fc
    .tuple(sprites, fc.array(motion, { maxLength: holds.animations === 'none' ? 0 : 3 }))
    .map(([list, motions]) => {
      const pages = [...new Set(list.map(({ page }) => page))];
      const frames = list.map(({ name, page, rect, margins, rotated, pivot, borders }, index) => {
        const { left = 0, top = 0, right = 0, bottom = 0 } = (holds.trim && margins) || {};
        return frame(name, {
          ...rect,
          // No two look the same, as libGDX could not tell which of them an animation means.
          x: rect.x * 8 + index,
          page: holds.pages === 'one' ? 0 : pages.indexOf(page),
          rotation: rotated ? holds.rotation : 'none',
          original: { x: left, y: top, width: left + rect.width + right, height: top + rect.height + bottom },
          pivot: holds.pivots && pivot ? { x: pivot.x / 8, y: pivot.y / 8 } : undefined,
          borders: holds.borders ? borders : undefined,
        });
      });
      const animations = motions.map(({ steps, ...playing }, index) => {
        const mates = frames.filter(({ page }) => format.id !== 'pixi' || page === frames[0].page);
        return animation(
          `move${index}`,
          steps.map(([at, duration]) => [mates[at % mates.length].name, duration]),
          playing,
        );
      });
      return atlasOf(frames, { animations });
    })
    .filter((atlas) => checkAtlas(format, atlas).every(({ severity }) => severity !== 'error'));
}
