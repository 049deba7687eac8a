import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pattern } from '../../engine/testing/pictures';
import { moveSprites, setPinned } from '../edits/place-sprites';
import { arrangeNow } from '../layout/layout-state';
import { Workbench } from './testing/workbench';

// Few sizes and patterns, so that ties and duplicates are common.
const side = fc.constantFrom(4, 9, 16, 40);
const pictures = fc.array(fc.tuple(side, side, fc.nat(3)), { minLength: 3, maxLength: 16 });
const settings = fc.record({
  shrinkToFit: fc.boolean(),
  packing: fc.record({
    layout: fc.constantFrom('compact', 'compact', 'rows', 'grid'),
    rotate: fc.boolean(),
    padding: fc.nat(4),
    extrude: fc.nat(2),
  }),
});

test('sprites that are added in any order get the same places, also around a pin', async () => {
  const sheets = pictures.chain((sizes) => {
    const names = sizes.map((_, at) => `class${at % 3}/${at}.png`);
    const files = Object.fromEntries(names.map((name, at) => [name, pattern(...sizes[at])]));
    return fc.tuple(fc.constant(files), fc.shuffledSubarray(names, { minLength: names.length }));
  });
  await fc.assert(
    fc.asyncProperty(sheets, settings, async ([files, shuffled], change) => {
      const layouts = async (order) => {
        const bench = new Workbench(files, change);
        for (const name of order) await bench.import([], [name]);
        const free = bench.places;
        const pin = bench.ids('class0/0');
        await bench.edit((sheet) =>
          arrangeNow(moveSprites(setPinned(sheet, pin, true), pin, { x: 3, y: 5 })),
        );
        return [free, bench.places];
      };
      expect(await layouts(shuffled)).toEqual(await layouts(Object.keys(files)));
    }),
    { seed: 1, numRuns: 40 },
  );
});
