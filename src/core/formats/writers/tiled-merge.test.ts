import { expect, test } from 'vitest';
import type { ExportAtlas } from '../atlas';
import { animation, atlasOf, frame, refusal } from '../testing/atlases';
import { edited, exportOver } from '../testing/merging';
import { xmlOf } from '../testing/xml';

const [A, B] = [frame('a'), frame('b', { x: 30 })];
const WALK = { animations: [animation('walk', ['a', 'b'])] };
const IMAGE = '<image source="sheet.png" width="64" height="48"/>';

/** In the style in which Tiled saves, with a tile that was added there. */
const SAVED = `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.12.1" name="Mine" tilewidth="9" tileheight="8" tilecount="4" columns="3" objectalignment="bottom">
 <tileoffset x="0" y="4"/>
 <grid orientation="isometric" width="32" height="16"/>
 <properties>
  <property name="biome">cave
and 'sea'</property>
  <property name="nextTileId" value="8"/>
 </properties>
 <!-- mine -->
 <tile id="1" x="30" y="20" width="5" height="3" type="Wall" probability="0.5">
  <properties>
   <property name="name" value="b"/>
   <property name="solid" type="bool" value="true"/>
   <property name="sprite" value="id of b"/>
  </properties>
  ${IMAGE}
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="1" width="2" height="2"/>
  </objectgroup>
 </tile>
 <tile id="0" x="10" y="20" width="5" height="3">
  <properties>
   <property name="name" value="a"/>
   <property name="sprite" value="id of a"/>
  </properties>
  ${IMAGE}
  <animation>
   <frame tileid="0" duration="70"/>
   <frame tileid="1" duration="70"/>
  </animation>
 </tile>
 <tile id="2" x="10" y="20" width="5" height="3" type="Hero">
  <properties>
   <property name="animation" value="hero/walk"/>
  </properties>
  ${IMAGE}
  <animation>
   <frame tileid="0" duration="100"/>
   <frame tileid="1" duration="100"/>
  </animation>
 </tile>
 <tile id="7">
  <properties>
   <property name="animation" value="sway"/>
   <property name="name" value="tree"/>
  </properties>
  <image source="tree.png" width="9" height="8"/>
 </tile>
 <wangsets>
  <wangset name="Ground" type="corner" tile="1">
   <wangcolor name="Rock" color="#ff0000" tile="0" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,0,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
`;

const over = (text: string, atlas: ExportAtlas) => exportOver('tiled', [{ name: 'sheet.tsx', text }], atlas);
const tileOf = (text: string, id: number) =>
  xmlOf(text.replace(/>\s+</g, '><')).tileset.tile.find((tile) => tile.id === String(id));

test('a file that says the same comes back to the letter, also from CRLF', () => {
  for (const text of [SAVED, `\ufeff${SAVED.replaceAll('\n', '\r\n')}`]) {
    expect(over(text, atlasOf([A, B], WALK))).toMatchObject({
      files: [{ text: SAVED, merged: true }],
      warnings: [],
      notes: [],
    });
  }
});

test('a move to another page and a renaming change only that', () => {
  const moved = frame('<z>', { id: B.id, x: 41, page: 1 });
  const { text, warnings } = over(
    SAVED,
    atlasOf([A, moved], { animations: [animation('run', ['a', '<z>'])] }),
  );
  const expected = edited(
    SAVED,
    ['x="30"', 'x="41"'],
    ['value="b"', 'value="&lt;z&gt;"'],
    ['hero/walk', 'hero/run'],
    ['sheet.png', 'sheet-1.png'],
    [/sheet\.png/g, 'sheet-0.png'],
  );
  expect([text, warnings]).toEqual([expected, []]);
});

test("a new tile comes after the user's own, and before the terrains", () => {
  const { text } = over(
    edited(SAVED, ['value="8"', 'value="3"']),
    atlasOf([A, B, frame('c', { width: 20 })], WALK),
  );
  expect(xmlOf(text).tileset).toMatchObject({
    tilecount: '5',
    tilewidth: '20',
    tileheight: '8',
    columns: '3',
  });
  expect(text).toMatch(/tree.png.*<tile id="8" .*"id of c".*<\/tile>\n <wangsets>/s);
});

test("the project's timing counts, and the one that Tiled had is named", () => {
  const { text, notes } = over(edited(SAVED, ['duration="100"', 'duration="40"']), atlasOf([A, B], WALK));
  expect(tileOf(text, 2)).toEqual(tileOf(SAVED, 2));
  expect(notes).toEqual([expect.stringContaining('"hero/walk"')]);
});

test('a tile whose file is away keeps its id and its data, without an image', () => {
  const absent = { frames: [B], animations: WALK.animations };
  const away = over(SAVED, atlasOf([A, frame('c')], { absent }));
  expect(away.warnings).toEqual([]);
  expect(Object.keys(tileOf(away.text, 1)).sort()).toEqual([
    'id',
    'objectgroup',
    'probability',
    'properties',
    'type',
  ]);
  const { text } = over(away.text, atlasOf([A, B, frame('c')], WALK));
  for (const id of [0, 1, 2]) expect(tileOf(text, id)).toEqual(tileOf(SAVED, id));
  expect(xmlOf(text).tileset.wangsets).toEqual(xmlOf(SAVED).tileset.wangsets);
});

test('a removed sprite is named, nothing refers to it, and only it gets its id again', () => {
  const without = over(SAVED, atlasOf([A], { animations: [animation('walk', ['a'])] }));
  expect(without.warnings).toEqual([expect.stringMatching(/^\/game\/out\/sheet.tsx loses .* "b"/)]);
  expect(without.text).not.toMatch(/(?:tileid|tile|tile id)="1"/);
  const { text } = over(without.text, atlasOf([A, frame('aa'), B], WALK));
  expect([1, 8].map((id) => tileOf(text, id).properties.property[1].value)).toEqual(['b', 'aa']);
  expect(text).not.toContain('retiredTiles');
});

test('a plain tile goes in silence, unless a terrain has it', () => {
  const plain = over('', atlasOf([A, B])).text;
  const terrain = '<wangsets><wangset><wangtile tileid="1" wangid="1"/></wangset></wangsets></tileset>';
  expect(over(plain, atlasOf([A])).warnings).toEqual([]);
  expect(over(edited(plain, ['</tileset>', terrain]), atlasOf([A])).warnings).toHaveLength(1);
});

test('a tile that is its whole image needs no rectangle', () => {
  const whole = atlasOf([frame('a', { x: 0, y: 0, width: 64, height: 48 })]);
  const saved = edited(over('', whole).text, [' x="0" y="0" width="64" height="48"', '']);
  expect(over(saved, whole).text).toBe(saved);
  expect(tileOf(over(saved, atlasOf([A, B])).text, 0)).toMatchObject({ x: '10', width: '5' });
});

test.each(['<tileset name="Mine"/>', '<tileset name="Mine"><grid width="1"/></tileset>'])(
  '%s is filled',
  (empty) => {
    expect(xmlOf(over(empty, atlasOf([A, B])).text).tileset).toMatchObject({ name: 'Mine', tilecount: '2' });
  },
);

test.each([
  [edited(SAVED, ['<tile id="7"', '<tile id="1"']), 'two tiles'],
  [`<tileset>${IMAGE}</tileset>`, 'a grid'],
  ['<map/>', 'not a tileset'],
])('a file that cannot be merged stops the export (%#)', (text, cause) => {
  expect(refusal(() => over(text, atlasOf([A])))).toMatch(
    new RegExp(`^/game/out/sheet.tsx.*${cause}.*cannot be kept`),
  );
});
