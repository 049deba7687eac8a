import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cutOut, faultsOfExport } from '../engine/testing/exported-sheet';
import { tempFolder, TEST_DATA } from '../engine/testing/folders';
import { differenceOf, readPng } from '../engine/testing/pictures';
import { framesIn } from './testing/art';
import { useCommand } from './testing/command';

const spritey = useCommand();

describe.skipIf(!TEST_DATA)('real art', () => {
  test.each([
    ['platformer', 935],
    ['large', 3825],
  ])('every sprite of %s comes back equal to its source', (name, count) => {
    const folder = tempFolder();
    const art = `${TEST_DATA}/sprites/${name}`;
    expect(spritey.ok(folder, 'pack', [art], '-o out/sheet --strict').atlases[0].sprites).toBe(count);
    expect(faultsOfExport(`${folder}/out/sheet.json`, art)).toEqual([]);
  });

  test('PngSuite: the 161 valid images export with the right pixels, and the 14 corrupt ones are named', () => {
    const folder = tempFolder();
    const suite = `${TEST_DATA}/pngsuite`;
    const files = readdirSync(suite).filter((file) => file.endsWith('.png'));
    const corrupt = files.filter((file) => file.startsWith('x'));
    const valid = files.filter((file) => !file.startsWith('x'));
    expect([valid.length, corrupt.length]).toEqual([161, 14]);

    const said = spritey.fails(1, folder, 'pack', [suite], '-o out/sheet');
    expect(Array.from(said.matchAll(/^error: .*\/(\w+\.png): ./gm), (match) => match[1]).sort()).toEqual(
      corrupt.sort(),
    );

    spritey.ok(folder, 'pack', [suite], '-o out/sheet --skip-bad --name {subclass}{ext}');
    const frames = framesIn(folder);
    expect(frames.size).toBe(161);
    for (const file of valid) {
      // Decoders round 16 bits to 8 in different ways.
      const tolerance = file.endsWith('16.png') ? 1 : 0;
      expect(
        differenceOf(cutOut(frames.get(file)!), readPng(`${suite}/${file}`), tolerance),
        file,
      ).toBeUndefined();
    }
  });
});
