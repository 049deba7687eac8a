import { describe, expect, test } from 'vitest';
import type { ExportAtlas } from '../atlas';
import { animation, atlasOf, frame, refusal, TRIMMED, write } from '../testing/atlases';
import { edited, exportOver } from '../testing/merging';

const [A, B, C] = [frame('a'), frame('b'), frame('c')];
const WALK = animation('walk', ['a', ['b', 100 / 3]]);
const [TEXTURE, FRAMES] = ['sheet.sprites/a.tres', 'sheet.animations/hero.tres'];

/** In the style in which Godot 4 saves. */
const TEXTURE_4 = `[gd_resource type="AtlasTexture" script_class="Mine" load_steps=4 format=3 uid="uid://b1"]

[ext_resource type="Texture2D" uid="uid://c2" path="res://out/sheet.png" id="1_k3x"]
[ext_resource type="Script" path="res://mine.gd" id="2_uc8"]

[sub_resource type="Curve" id="Curve_ba4"]
region = 7

[resource]
resource_name = "My name"
atlas = ExtResource("1_k3x")
region = Rect2(10, 20, 5, 3)
filter_clip = true
script = ExtResource("2_uc8")
metadata/hit = {
"curve": SubResource("Curve_ba4"),
"list": Array[int]([1, -2e-07]),
"text": "two
[resource]
region = \\" lines"
}
`;

const FRAMES_4 = `[gd_resource type="SpriteFrames" load_steps=5 format=3 uid="uid://d3"]

[ext_resource type="Texture2D" uid="uid://b1" path="res://out/sheet.sprites/a.tres" id="1"]
[ext_resource type="Texture2D" path="res://out/sheet.sprites/b.tres" id="2"]
[ext_resource type="Texture2D" path="res://out/sheet.sprites/c.tres" id="3_pa1"]
[ext_resource type="Texture2D" path="res://icon.svg" id="4_pa2"]

[resource]
animations = [{
"frames": [{
"duration": 1.0,
"texture": ExtResource("3_pa1")
}, {
"duration": 2.0,
"texture": ExtResource("4_pa2")
}],
"loop": false,
"name": &"mine",
"speed": 5.0
}, {
"frames": [{
"duration": 1.0,
"texture": ExtResource("1")
}, {
"duration": 0.33333334,
"texture": ExtResource("2")
}],
"loop": 1,
"name": &"walk",
"speed": 10.0
}]
metadata/_mine = true
`;

const TEXTURE_3 = `[gd_resource type="AtlasTexture" load_steps=2 format=2]

[ext_resource path="res://out/sheet.png" type="Texture" id=1]

[resource]
resource_name = "a"
flags = 4
atlas = ExtResource( 1 )
region = Rect2( 10, 20, 5, 3 )
__meta__ = {
"solid": true
}
`;

const FRAMES_3 = `[gd_resource type="SpriteFrames" load_steps=3 format=2]

[ext_resource path="res://out/sheet.sprites/b.tres" type="Texture" id=1]
[ext_resource path="res://out/sheet.sprites/a.tres" type="Texture" id=2]

[resource]
animations = [ {
"frames": [ ExtResource( 2 ), ExtResource( 2 ), ExtResource( 2 ), ExtResource( 1 ) ],
"loop": true,
"name": "walk",
"speed": 30.0
}, {
"frames": [ ExtResource( 1 ) ],
"loop": true,
"name": "mine",
"speed": 5.0
} ]
`;

function over(version: 3 | 4, earlier: Record<string, string>, atlas: ExportAtlas) {
  const files = Object.entries(earlier).map(([name, text]) => ({ name, text }));
  const result = exportOver(`godot${version}`, files, atlas);
  return { ...result, frames: result.files.find(({ name }) => name === FRAMES)?.text };
}

const walking = (frames = [A, B, C], animations = [WALK]) => atlasOf(frames, { animations });

describe.each([
  [4, TEXTURE_4, FRAMES_4],
  [3, TEXTURE_3, FRAMES_3],
] as const)('Godot %i', (version, texture, frames) => {
  const saved = { [TEXTURE]: texture, [FRAMES]: frames };

  test('files that say the same come back to the letter', () => {
    const result = over(version, saved, walking());
    expect(result).toMatchObject({ text: texture, frames, warnings: [] });
    expect(result.files.every(({ merged }) => merged)).toBe(true);
  });

  test('a move changes the rectangles alone', () => {
    const { text } = over(version, saved, walking([frame('a', { x: 7, ...TRIMMED }), B, C]));
    expect(text).toBe(edited(texture, [/Rect2\( ?10.*/, 'Rect2(7, 20, 5, 3)\nmargin = Rect2(2, 1, 11, 5)']));
    expect(over(version, { [TEXTURE]: text }, walking()).text).not.toContain('margin');
  });

  test("a changed animation gets its links, and the user's own stays", () => {
    const longer = animation('walk', ['a', 'd'], { fps: 10, loop: false });
    const result = over(version, saved, walking([A, B, C, frame('d')], [longer]));
    const [, id] = /path="..\/sheet.sprites\/d.tres" id=(.*)]/.exec(result.frames!)!;
    expect(result.frames!.replace(/\s/g, '')).toMatch(
      new RegExp(`ExtResource\\(${id}\\)}?],"loop":false,"name":&?"walk","speed":10.0`),
    );
    expect(result.frames).toMatch(/"name": &?"mine"/);
    const links = result.frames!.match(/\[ext_resource/g)!.length;
    expect([links, result.frames!.match(/load_steps=(\d+)/)![1]]).toEqual(
      version === 4 ? [4, '5'] : [3, '4'],
    );
    expect(result.notes).toEqual([
      expect.stringContaining('timing for "walk"'),
      expect.stringContaining('keeps the animation "mine"'),
    ]);
  });

  test('a renamed animation does not stay under its old name', () => {
    const result = over(version, saved, walking(undefined, [{ ...WALK, stem: 'run' }]));
    expect(result.frames!.match(/(?<="name": &?")\w+/g)).toEqual(['mine', 'run']);
  });

  test('files of the other version are written afresh, and what they had is named', () => {
    const other = version === 4 ? 3 : 4;
    const { files, warnings } = over(other, saved, walking());
    expect(files).toEqual(write(`godot${other}`, walking()));
    expect(warnings).toEqual([
      expect.stringMatching(/a.tres loses "(uid|flags)"/),
      expect.stringContaining('"mine"'),
    ]);
  });
});

test("on another page a sprite loses the old page's uid, and import options that stay behind are named", () => {
  const earlier = { [TEXTURE]: TEXTURE_4, 'sheet.png.import': '[params]' };
  const { text, warnings } = over(4, earlier, atlasOf([frame('a', { page: 1 }), B]));
  expect(text).toBe(
    edited(TEXTURE_4, ['uid="uid://c2" path="res://out/sheet.png"', 'path="../sheet-1.png"']),
  );
  expect(warnings).toEqual([expect.stringMatching(/sheet.png.import .* "sheet-1.png"/)]);
});

test("a path from the project's root counts from project.godot", () => {
  const stray = edited(TEXTURE_4, ['res://out/', 'res://']);
  const pathWith = (project: string) =>
    /path="(.*?)"/.exec(over(4, { [TEXTURE]: stray, [project]: '' }, atlasOf([A])).text)![1];
  expect(['./project.godot', '../project.godot'].map(pathWith)).toEqual(['res://sheet.png', '../sheet.png']);
});

test('an atlas of the user gives way to the page, by name', () => {
  const own = edited(TEXTURE_4, ['ExtResource("1_k3x")', 'SubResource("Curve_ba4")']);
  expect(over(4, { [TEXTURE]: own }, atlasOf([A]))).toMatchObject({
    text: TEXTURE_4,
    warnings: [expect.stringContaining('"atlas"')],
  });
});

test("the user's animation loses only the frames whose sprites are gone", () => {
  const { frames, warnings } = over(4, { [FRAMES]: FRAMES_4 }, walking([A, B]));
  expect(frames).toBe(
    edited(
      FRAMES_4,
      ['load_steps=5', 'load_steps=4'],
      [/.*c\.tres.*\n/, ''],
      [/\{\n.*\n.*3_pa1"\)\n\}, /, ''],
    ),
  );
  expect(warnings).toEqual([expect.stringContaining('the frames of "mine"')]);
});

test('files that Godot has not saved are as on a first export', () => {
  const first = write('godot4', walking(undefined, [WALK, animation('idle', ['c'])]));
  const next = walking([frame('a', TRIMMED), frame('b', { page: 1 }), C]);
  expect(exportOver('godot4', first, next)).toMatchObject({ files: write('godot4', next), warnings: [] });
});

test.each([
  [
    edited(TEXTURE_4, ['filter_clip = true', '<<<<<<< HEAD\nfilter_clip = true\n=======\n>>>>>>> b']),
    'line 13',
  ],
  [TEXTURE_4.slice(0, -4), 'should come here'],
  [TEXTURE_4.slice(0, TEXTURE_4.indexOf('[resource]')), 'ends before'],
  [FRAMES_4, 'SpriteFrames'],
])('a file that cannot be merged stops the export (%#)', (text, cause) => {
  const message = refusal(() => over(4, { [TEXTURE]: text }, atlasOf([A])));
  expect(message).toMatch(new RegExp(`^/game/out/${TEXTURE}.*${cause}.*cannot be kept`));
});
