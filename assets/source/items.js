import { BLUE, CREAM, GOLD, GREEN, INK, RED, VIOLET, WOOD } from './shapes.js';
import { box, dots, fill, frames, group, limb, line, outlined, oval, path, solid, svg } from './shapes.js';

const STAR = path('M0 -20L6.5 -8L20 -5.5L10.5 4.5L12.5 18L0 12L-12.5 18L-10.5 4.5L-20 -5.5L-6.5 -8Z');

function coin(phase) {
  const turn = Math.max(0.14, Math.abs(Math.cos(phase / 2)));
  const edge = 3 * Math.sin(phase / 2) * (phase > Math.PI ? -1 : 1);
  const face = group(
    `translate(${24 - edge} 24) scale(${turn} 1)`,
    fill(oval(0, 0, 13), GOLD[1]),
    group('scale(.5)', fill(STAR, GOLD[2])),
  );
  return svg(
    48,
    48,
    outlined(oval(24 + edge, 24, 19 * turn + 1, 19), GOLD[1]),
    solid(oval(24 - edge, 24, 19 * turn + 1, 19), GOLD, 1, face),
  );
}

function gem(color) {
  const facets = fill(path('M15 9H33L29 20H19Z'), color[2]) + fill(path('M29 20H44L24 42Z'), color[1]);
  return svg(
    48,
    48,
    solid(path('M14 9H34L43 20L24 42L5 20Z'), color, 0, facets, line('M5 20H43', color[2], 1.5)),
  );
}

function potion(color) {
  const liquid =
    fill(path('M0 32Q14 27 24 32T48 31V60H0Z'), color[0]) + fill(path('M0 44Q26 56 48 38V60H0Z'), color[1]);
  const flask = path('M18 14H30V22A16 16 0 1 1 18 22Z');
  const bubbles = dots(color[2], [28, 39, 2.5], [21, 43, 1.5]) + line('M13 36Q13 30 18 27', '#fff');
  return svg(
    48,
    60,
    solid(box(19, 4, 10, 10, 2), WOOD, 2),
    solid(flask, ['#dff4ff', '#dff4ff'], 0, liquid, bubbles),
    outlined(box(15, 12, 18, 6, 3), CREAM[2]),
  );
}

const KEY = 'M27 20H54M45 20v8M53 20v8M27 20a9 9 0 1 0 -18 0a9 9 0 1 0 18 0';
const bands = (top, height) => [16, 62].map((x) => outlined(box(x, top, 10, height), GOLD[0])).join('');

export const items = {
  ...frames('items/coin/spin', 6, coin),
  'items/gem_blue': gem(BLUE),
  'items/gem_violet': gem(VIOLET),
  'items/potion_red': potion(RED),
  'items/potion_green': potion(GREEN),
  'items/star': svg(
    56,
    56,
    group('translate(28 29) scale(1.1)', solid(STAR, GOLD, 4, line('M-10 -3L-4 -4L0 -11', GOLD[2], 2.5))),
  ),
  'items/key': svg(64, 40, limb(KEY, GOLD[0], 5), line('M11 15Q14 11 19 11', GOLD[2], 2)),
  'items/chest': svg(
    88,
    76,
    solid(box(7, 36, 74, 34, 4), WOOD, 5, line('M7 53H81', WOOD[1], 2), bands(30, 50)),
    solid(
      path('M6 38V28Q6 9 26 9H62Q82 9 82 28V38Z'),
      WOOD,
      4,
      line('M32 16H56', WOOD[2]),
      line('M6 25H82', WOOD[1], 2),
      bands(0, 50),
    ),
    solid(box(35, 29, 18, 21, 5), GOLD, 3, dots(INK, [44, 38, 3]), line('M44 38v6')),
  ),
};
