import { describe, expect, test } from 'vitest';
import { animation, atlasOf, frame, PIVOTED, SLICED, TRIMMED, write, written } from '../testing/atlases';
import { xmlOf } from '../testing/xml';

test('starling swaps a rotated size, negates the offset and counts the pivot in pixels', () => {
  const { TextureAtlas } = xmlOf(
    written('starling', [frame('a"<&\n\t猫', { ...PIVOTED, rotation: 'cw' }), frame('b')]),
  );
  const trim = { frameX: '-2', frameY: '-1', frameWidth: '16', frameHeight: '8' };
  expect(TextureAtlas.imagePath).toBe('sheet.png');
  expect(TextureAtlas.SubTexture).toEqual([
    {
      name: 'a"<&\n\t猫',
      x: '10',
      y: '20',
      width: '3',
      height: '5',
      rotated: 'true',
      ...trim,
      pivotX: '4',
      pivotY: '6',
    },
    { name: 'b', x: '10', y: '20', width: '5', height: '3' },
  ]);
});

describe('libgdx', () => {
  const linesOf = (text: string) => text.split('\n').map((line) => line.trim());

  test('a page and a region have the legacy keys in their order, with the offset from the bottom', () => {
    expect(linesOf(written('libgdx', [frame('a', { ...TRIMMED, rotation: 'ccw' })])).join('|')).toBe(
      'sheet.png|size: 64, 48|format: RGBA8888|filter: Nearest, Nearest|repeat: none|' +
        'a|rotate: true|xy: 10, 20|size: 5, 3|orig: 16, 8|offset: 2, 4|index: -1|',
    );
  });

  test('a 2×2 at 1,1 of an 8×8 has the offset 1,5', () => {
    const original = { x: 1, y: 1, width: 8, height: 8 };
    expect(linesOf(written('libgdx', [frame('a', { width: 2, height: 2, original })]))).toContain(
      'offset: 1, 5',
    );
  });

  test('a split is left, right, top, bottom, and a blank line starts the next page', () => {
    const text = linesOf(written('libgdx', [frame('a'), frame('b', { ...SLICED, page: 1 })])).join('|');
    expect(text).toContain('index: -1||sheet-1.png|');
    expect(text).toContain('size: 12, 10|split: 1, 3, 2, 4|orig: 12, 10');
  });

  test('an animation is a run of regions with one name and rising indices', () => {
    const frames = [frame('a', { x: 1 }), frame('b', { x: 2 }), frame('c', { x: 3 })];
    const animations = [animation('sway', ['a', 'b', 'c'], { direction: 'pingpong' })];
    const runs = written('libgdx', frames, { animations }).matchAll(
      /hero\/sway\n.*?xy: (\d).*?index: (\d)/gs,
    );
    expect([...runs].map(([, x, index]) => `${index}:${x}`)).toEqual(['0:1', '1:2', '2:3', '3:2']);
  });
});

test('cocos counts the offset from centre to centre with y up, and keeps its halves', () => {
  const { dict } = xmlOf(written('cocos', [frame('é & <', { ...PIVOTED, rotation: 'cw' })])).plist;
  const [frames, metadata] = dict.dict;
  expect(dict.key).toEqual(['frames', 'metadata']);
  expect(frames.key).toBe('é & <');
  expect(frames.dict).toMatchObject({
    key: [
      'aliases',
      'anchor',
      'spriteOffset',
      'spriteSize',
      'spriteSourceSize',
      'textureRect',
      'textureRotated',
    ],
    // The offset is 2 + 5/2 − 16/2 across, and 8/2 − 1 − 3/2 up.
    string: ['{0.25,0.25}', '{-3.5,1.5}', '{5,3}', '{16,8}', '{{10,20},{5,3}}'],
    array: '',
    true: '',
  });
  expect(metadata).toMatchObject({ integer: '3', string: ['RGBA8888', '{64,48}', 'sheet.png'] });
});

describe('css', () => {
  test('the trimmed margin is padding', () => {
    const rule = written('css', [frame('a', TRIMMED)], { name: 'my #1' });
    for (const declaration of [
      'box-sizing: content-box;',
      'width: 5px;',
      'height: 3px;',
      'padding: 1px 9px 4px 2px;',
      'background: url("my%20%231.png") no-repeat content-box;',
      'background-position: -10px -20px;',
    ]) {
      expect(rule).toContain(declaration);
    }
  });

  test.each([
    ['hero/walk.png', 'hero\\/walk\\.png'],
    ['1up', '\\31 up'],
    ['-1', '-\\31 '],
    ['-', '\\-'],
    ['a b{猫}', 'a-b\\{猫\\}'],
  ])('%s is the class %s', (name, selector) => {
    expect(written('css', [frame(name)])).toContain(`\n.${selector} {\n`);
  });

  test('a name stays text in the preview page', () => {
    const [, page] = write('css', atlasOf([frame('"><script>')]));
    expect(page.text).toContain('<span class="&quot;&gt;&lt;script&gt;">');
    expect(page.text).not.toContain('<script');
  });
});
