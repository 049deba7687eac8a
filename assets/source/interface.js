import { BLUE, CREAM, GOLD, GREEN, RED, STONE, WOOD } from './shapes.js';
import { box, fill, group, line, outlined, oval, path, solid, svg } from './shapes.js';

/** Adds the 1 px frame whose black marks tell which part of a ".9.png" stretches. */
function ninePatch(width, height, border, ...parts) {
  const marks = [box(border + 1, 0, width - 2 * border, 1), box(0, border + 1, 1, height - 2 * border)];
  return svg(
    width + 2,
    height + 2,
    group('translate(1 1)', ...parts),
    ...marks.map((mark) => fill(mark, '#000')),
  );
}

function heart(filledWidth) {
  const shape = path('M24 41C-6 22 8 -2 24 13C40 -2 54 22 24 41Z');
  const blood =
    fill(box(0, 0, filledWidth, 48), RED[0]) + line('M11 19Q11 13 16 13', filledWidth ? RED[2] : STONE[0]);
  return svg(48, 48, solid(shape, [STONE[1], STONE[1]], 0, blood));
}

function roundButton(color, symbol) {
  return svg(64, 64, solid(oval(32, 32, 27), color, 5, line('M14 24Q18 14 28 12', color[2])), symbol);
}

const studs = [13, 147].flatMap((x) => [13, 99].map((y) => outlined(oval(x, y, 5), GOLD[0])));

export const userInterface = {
  'ui/panel.9': ninePatch(
    160,
    112,
    28,
    solid(box(2, 2, 156, 108, 14), WOOD, 4),
    solid(box(13, 13, 134, 86, 8), CREAM, -4),
    ...studs,
  ),
  'ui/button.9': ninePatch(128, 48, 18, solid(box(2, 2, 124, 44, 14), GOLD, 6, line('M15 9H113', GOLD[2]))),
  'ui/play': roundButton(GREEN, outlined(path('M25 19L45 31L25 43Z'), '#fff')),
  'ui/pause': roundButton(BLUE, [21, 34].map((x) => outlined(box(x, 20, 9, 22, 2), '#fff')).join('')),
  'ui/heart_full': heart(48),
  'ui/heart_half': heart(24),
  'ui/heart_empty': heart(0),
};
