import { BLUE, CREAM, GOLD, GREEN, INK, PINE, RED, STONE, WOOD } from './shapes.js';
import { box, dots, fill, group, limb, line, mirrored, outlined, oval, path, solid, svg } from './shapes.js';

const soil =
  fill(box(0, 0, 64, 64), WOOD[0]) +
  dots(WOOD[1], [14, 40, 5, 3.5], [46, 52, 6, 4], [50, 12, 4, 3], [22, 15, 3, 2]) +
  dots(WOOD[2], [36, 36, 3, 2], [18, 56, 2.5, 2], [56, 36, 2]);
const turf = (y, color) => fill(path(`M0 0V${y}${'q8 10 16 0'.repeat(4)}V0Z`), color);
const grass =
  soil +
  turf(22, WOOD[1]) +
  turf(17, GREEN[1]) +
  turf(12, GREEN[0]) +
  line('M8 7h12M34 7h4M46 7h10', GREEN[2]);
const ledge = (x, width) => svg(64, 64, solid(box(x, 1.5, width, 90, 14), WOOD, 0, grass));
const brick = ([x, y, width]) =>
  fill(box(x + 1, y + 1, width - 2, 19, 4), STONE[0]) + line(`M${x + 6} ${y + 5}h${width / 3}`, STONE[2], 2);
const BRICKS = [
  [0, 0, 32],
  [32, 0, 32],
  [-16, 21, 32],
  [16, 21, 32],
  [48, 21, 32],
  [0, 42, 32],
  [32, 42, 32],
];
const WAVE = `M0 12${'q8 -8 16 0t16 0'.repeat(2)}`;

const leaves = (color, ...spots) =>
  spots.map(([x, y]) => line(`M${x} ${y}q5 6 10 0q5 6 10 0`, color)).join('');
const fruit = (radius, ...spots) =>
  spots
    .map(([x, y]) => outlined(oval(x, y, radius), RED[0]) + dots(RED[2], [x - 1.5, y - 1.5, radius / 3.5]))
    .join('');

const oak = svg(
  208,
  240,
  solid(
    path('M88 130H120Q116 205 136 232H72Q92 205 88 130Z'),
    WOOD,
    9,
    fill(oval(104, 160, 40, 24), WOOD[1]),
    line('M98 196v16M108 208v14', WOOD[1]),
  ),
  solid(
    path(
      'M46 148A36 36 0 0 1 26 82A36 36 0 0 1 62 36A48 48 0 0 1 146 36A36 36 0 0 1 182 82A36 36 0 0 1 162 148A44 44 0 0 1 104 156A44 44 0 0 1 46 148Z',
    ),
    GREEN,
    18,
    line('M78 40Q86 24 104 23M38 72Q39 54 56 49', GREEN[2], 6),
    leaves(GREEN[1], [116, 54], [44, 108], [92, 122], [142, 104]),
    leaves(GREEN[2], [76, 66]),
  ),
  fruit(7, [66, 88], [146, 76], [112, 92], [74, 134], [134, 132]),
);

function bough(top, half, height) {
  const hem = `q${-half / 3} 16 ${(-2 * half) / 3} 4q${-half / 3} 14 ${(-2 * half) / 3} 0q${-half / 3} 12 ${(-2 * half) / 3} -4`;
  const shape = path(
    `M72 ${top}q${half * 0.4} ${height * 0.65} ${half} ${height}${hem}q${half * 0.6} ${-height * 0.35} ${half} ${-height}Z`,
  );
  return solid(
    shape,
    PINE,
    0,
    fill(path(`M72 ${top}l${half * 0.35} ${height + 20}H144V${top}Z`), PINE[1]),
    line(`M${72 - half * 0.42} ${top + height * 0.74}l${-half * 0.2} ${height * 0.17}`, PINE[2], 4),
  );
}

const cottage = svg(
  208,
  192,
  solid(box(144, 22, 22, 50, 3), STONE, 5),
  solid(
    box(28, 90, 152, 96, 4),
    CREAM,
    6,
    fill(box(0, 90, 208, 22), CREAM[1]),
    outlined(box(20, 170, 170, 30), STONE[0]),
  ),
  solid(
    path('M54 36H154L198 94Q201 102 192 102H16Q7 102 10 94Z'),
    RED,
    7,
    ...[54, 74].map((y, row) => line(`M${row * 11} ${y}${'q11 13 22 0'.repeat(10)}`, RED[1])),
    line('M62 44H108', RED[2], 4),
  ),
  solid(
    path('M52 186V140A20 20 0 0 1 92 140V186Z'),
    WOOD,
    4,
    line('M65 120V186M79 120V186', WOOD[1], 2),
    outlined(oval(83, 156, 3.5), GOLD[0]),
  ),
  solid(box(116, 120, 42, 34, 7), BLUE, 5, line('M122 133l7 -7', BLUE[2]), line('M137 120v34M116 137h42')),
  outlined(box(111, 152, 52, 8, 3), WOOD[0]),
);

const picket = (x) => solid(path(`M${x} 58V16l8 -10l8 10V58Z`), CREAM, 4);

export const world = {
  'tiles/grass_left': ledge(1.5, 100),
  'tiles/grass': ledge(-20, 120),
  'tiles/grass_right': ledge(-37.5, 100),
  'tiles/soil': svg(64, 64, soil),
  'tiles/stone': svg(64, 64, fill(box(0, 0, 64, 64), STONE[1]), ...BRICKS.map(brick)),
  'tiles/water': svg(
    64,
    64,
    fill(path(`${WAVE}V64H0Z`), BLUE[0]),
    group('translate(0 32)', fill(path(`${WAVE}V64H0Z`), BLUE[1])),
    line(WAVE, BLUE[2], 4),
    line('M12 28h10M40 30h12', BLUE[2]),
  ),
  'tiles/crate': svg(
    64,
    64,
    solid(
      box(1.5, 1.5, 61, 61, 5),
      [WOOD[2], WOOD[0]],
      3,
      outlined(box(11, 11, 42, 42), WOOD[1]),
      outlined(path('M11 45L45 11H53V19L19 53H11Z'), WOOD[0]),
    ),
  ),
  'props/oak': oak,
  'props/pine': svg(
    144,
    224,
    solid(box(60, 170, 24, 48, 4), WOOD, 8),
    bough(70, 64, 106),
    bough(36, 52, 88),
    bough(8, 38, 66),
  ),
  'props/cottage': cottage,
  'props/bush': svg(
    128,
    72,
    solid(
      path('M18 66A19 19 0 0 1 28 30A30 30 0 0 1 80 22A20 20 0 0 1 106 36A16 16 0 0 1 110 66Z'),
      PINE,
      9,
      line('M40 29Q44 20 54 18', PINE[2], 4),
    ),
    fruit(4.5, [36, 48], [66, 38], [92, 48]),
  ),
  'props/rock': svg(
    88,
    64,
    solid(
      path('M7 58L13 30L34 11L60 14L76 34L81 58Z'),
      STONE,
      0,
      fill(path('M60 14L54 36L62 60H90V14Z'), STONE[1]),
      fill(path('M13 30L34 11L60 14L54 24L34 22Z'), STONE[2]),
      line('M28 58l4 -10l-5 -6', INK, 2),
    ),
  ),
  'props/mushroom': svg(
    64,
    64,
    solid(path('M24 32H40L43 54Q43 59 32 59T21 54Z'), CREAM),
    solid(
      path('M6 32C6 0 58 0 58 32Q58 39 32 39T6 32Z'),
      RED,
      5,
      dots(CREAM[0], [20, 20, 6, 5], [40, 15, 5, 4], [46, 28, 4, 3], [30, 30, 3, 2.5]),
    ),
  ),
  'props/sign': svg(
    80,
    88,
    solid(box(32, 6, 12, 76, 3), WOOD),
    solid(
      path('M8 16H58L74 33L58 50H8Z'),
      [WOOD[2], WOOD[0]],
      4,
      line('M20 32H52M44 25l8 7l-8 7', WOOD[1], 4),
    ),
  ),
  'props/fence': svg(
    96,
    64,
    outlined(box(3, 24, 90, 8, 2), CREAM[1]),
    outlined(box(3, 42, 90, 8, 2), CREAM[1]),
    ...[11, 40, 69].map(picket),
  ),
  'props/flower': svg(
    48,
    64,
    limb('M24 58V24', GREEN[1], 2),
    mirrored(24, outlined(path('M24 54Q10 54 9 42Q22 42 24 54Z'), GREEN[0])),
    ...[0, 72, 144, 216, 288].map((angle) =>
      group(`rotate(${angle} 24 21)`, outlined(oval(24, 11, 6.5), CREAM[2])),
    ),
    outlined(oval(24, 21, 6), GOLD[0]),
  ),
  'props/cloud': svg(
    176,
    88,
    solid(
      path('M32 80A22 22 0 0 1 34 36A36 36 0 0 1 100 26A24 24 0 0 1 138 40A20 20 0 1 1 146 80Z'),
      ['#ffffff', '#c8e4fa'],
      11,
    ),
  ),
};
