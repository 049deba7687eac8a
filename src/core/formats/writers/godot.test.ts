import { expect, test } from 'vitest';
import { animation, atlasOf, frame, TRIMMED, write } from '../testing/atlases';

const WALK = atlasOf([frame('hero/a', TRIMMED), frame('hero/b', { page: 1 })], {
  animations: [animation('wa"lk', ['hero/a', ['hero/b', 250]], { loop: false })],
});

test('Godot 4 has format 3, quoted ids, a margin of all that was trimmed, and relative durations', () => {
  const [a, b, frames] = write('godot4', WALK);
  expect([a.name, frames.name]).toEqual(['sheet.sprites/hero/a.tres', 'sheet.animations/hero.tres']);
  expect(a.text.split('\n').filter(Boolean)).toEqual([
    '[gd_resource type="AtlasTexture" load_steps=2 format=3]',
    '[ext_resource type="Texture2D" path="../../sheet-0.png" id="1"]',
    '[resource]',
    'resource_name = "hero/a"',
    'atlas = ExtResource("1")',
    'region = Rect2(10, 20, 5, 3)',
    'margin = Rect2(2, 1, 11, 5)',
  ]);
  expect(b.text).toContain('path="../../sheet-1.png"');
  expect(frames.text).toContain('[ext_resource type="Texture2D" path="../sheet.sprites/hero/b.tres" id="2"]');
  expect(frames.text.replaceAll('\n', '')).toContain(
    'animations = [{"frames": [{"duration": 1.0, "texture": ExtResource("1")}, {"duration": 2.5, "texture": ExtResource("2")}],' +
      '"loop": false,"name": &"wa\\"lk","speed": 10.0}]',
  );
});

test('Godot 3 has format 2 and bare ids, and repeats frames to lengthen them', () => {
  const [a, , frames] = write('godot3', WALK);
  expect(a.text).toContain('format=2]\n\n[ext_resource type="Texture" path="../../sheet-0.png" id=1]');
  expect(frames.text.match(/(?<=ExtResource\( )\d/g)?.join('')).toBe('1122222');
  expect(frames.text).toContain('"name": "wa\\"lk",\n"speed": 20.0');
});

test('files stay inside their folder and apart, whatever the names', () => {
  const names = ['../../x', '/etc/x', 'CON', 'a', 'A', 'a:b'];
  const files = write('godot4', atlasOf(names.map((name) => frame(name))));
  const expected = ['x', 'etc/x', '_CON', 'a', 'A-2', 'a_b'];
  expect(files.map(({ name }) => name)).toEqual(expected.map((name) => `sheet.sprites/${name}.tres`));
});
