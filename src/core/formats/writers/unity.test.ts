import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { after, atlasOf, frame, PIVOTED, SLICED, TRIMMED, write, written } from '../testing/atlases';

function metaOf(text: string) {
  const { guid, TextureImporter: importer } = parse(text, { schema: 'failsafe' });
  const ids = importer.spriteSheet.sprites.map((it) => [it.name, `${it.internalID} ${it.spriteID}`]);
  return { guid, importer, sprites: importer.spriteSheet.sprites, ids: Object.fromEntries(ids) };
}

test('rectangles count from the bottom, the trim is folded into the pivot, and borders are left, bottom, right, top', () => {
  const { guid, importer, sprites } = metaOf(
    written('unity', [frame('a', PIVOTED), frame('b', TRIMMED), frame('c', SLICED)]),
  );
  expect(guid).toMatch(/^[\da-f]{32}$/);
  expect(importer).toMatchObject({
    textureType: '8',
    spriteMode: '2',
    nPOTScale: '0',
    maxTextureSize: '2048',
  });
  expect(sprites).toMatchObject([
    // (4 − 2) / 5 across, and (1 + 3 − 6) / 3 up.
    {
      rect: { x: '10', y: '25', width: '5', height: '3' },
      alignment: '9',
      pivot: { x: '0.4', y: '-0.666667' },
    },
    { pivot: { x: '1.2', y: '0' } },
    { pivot: { x: '0.5', y: '0.5' }, border: { x: '1', y: '4', z: '3', w: '2' } },
  ]);
  expect(importer.internalIDToNameTable[1]).toEqual({ first: { 213: sprites[1].internalID }, second: 'b' });
  expect(importer.spriteSheet.nameFileIdTable.b).toBe(sprites[1].internalID);
});

test('a large page is not shrunk', () => {
  const pages = [{ image: 'sheet.png', width: 100, height: 4097 }];
  expect(metaOf(written('unity', [frame('a')], { pages })).importer.maxTextureSize).toBe('8192');
});

test('names are quoted for YAML', () => {
  const names = ['a: b', '#x', '"\\\n', '\u0085\u2028', '猫'];
  expect(
    Object.keys(
      metaOf(
        written(
          'unity',
          names.map((name) => frame(name)),
        ),
      ).ids,
    ),
  ).toEqual(names);
});

test('ids follow the sprites through an addition and a swap of names', () => {
  const first = write('unity', atlasOf([frame('a', { id: '1' }), frame('b', { id: '2' })]));
  const frames = [frame('0', { id: '3' }), frame('a', { id: '2' }), frame('b', { id: '1' })];
  const [before, now] = [first, write('unity', atlasOf(frames), after(first))].map(([{ text }]) =>
    metaOf(text),
  );
  expect([now.guid, now.ids.a, now.ids.b]).toEqual([before.guid, before.ids.b, before.ids.a]);
  expect(new Set(Object.values(now.ids)).size).toBe(3);
});

test('the guid and the ids that Unity gave are kept', () => {
  const sprite = (name: string, digit: number) =>
    `    - serializedVersion: 2\n      name: ${name}\n      outline: []\n      spriteID: ${String(digit).repeat(32)}\n      internalID: -900000000000000000${digit}\n`;
  const text = `fileFormatVersion: 2\nguid: ${'c'.repeat(32)}\nTextureImporter:\n  spriteSheet:\n    sprites:\n${sprite('a', 1)}${sprite('"caf\\xE9"', 2)}    outline: []\n    internalID: 7\n`;
  let files = [{ name: 'sheet.png.meta', text: text.replaceAll('\n', '\r\n') }];
  for (let round = 0; round < 2; round++) {
    files = write('unity', atlasOf([frame('a'), frame('café')]), after(files));
    expect(metaOf(files[0].text)).toMatchObject({
      guid: 'c'.repeat(32),
      ids: { a: `-9000000000000000001 ${'1'.repeat(32)}`, café: `-9000000000000000002 ${'2'.repeat(32)}` },
    });
  }
});
