import { BLUE, CREAM, GREEN, INK, ORANGE, RED, VIOLET } from './shapes.js';
import {
  dots,
  eye,
  fill,
  frames,
  group,
  limb,
  line,
  mirrored,
  outlined,
  oval,
  path,
  solid,
  svg,
} from './shapes.js';

const PAW = '#96483f';

export function foxHead(blink = false) {
  const ear = solid(
    path('M43 38Q38 20 44 10Q58 14 65 27Z'),
    ORANGE,
    2,
    fill(path('M48 32Q45 24 47 18Q54 21 58 28Z'), PAW),
  );
  const cheeks = fill(path('M28 54Q50 43 62 53Q71 60 78 53Q86 45 104 52V80H28Z'), CREAM[0]);
  return [
    mirrored(68, ear),
    solid(
      path('M68 23C84 23 95 32 96 46L102 54L96 57Q88 72 68 72Q48 72 40 57L33 54L40 46C41 32 52 23 68 23Z'),
      ORANGE,
      3,
      cheeks,
      line('M50 34Q55 29 63 28', ORANGE[2]),
    ),
    eye(59, 46, 4.4, blink),
    eye(83, 46, 4.4, blink),
    dots(RED[2], [51, 57, 4, 2.5], [90, 56, 3.5, 2.5]),
    dots(INK, [72, 55, 3.8, 2.8]),
    line('M66 61q3 3.5 6 0q3 3.5 6 0', INK, 2),
  ].join('');
}

/** Angles are in degrees; `stride` and `arms` swing the near limb forward and the far one back. */
function fox({ bob = 0, stride = 0, arms = 0, tail = 0, lean = 0, blink = false }) {
  const leg = (x, angle) => group(`rotate(${-angle} ${x} 98)`, limb(`M${x} 98v16h3`, PAW, 7));
  const arm = (x, angle, color) =>
    group(`rotate(${-angle} ${x} 80)`, limb(`M${x} 80v12`, color, 6), dots(PAW, [x, 92, 3.2]));
  const tip = fill(path('M0 50H44L37 75L29 71L27 81L19 77L12 88H0Z'), CREAM[0]);
  const body = [
    group(
      `rotate(${tail} 54 96)`,
      solid(path('M56 100C30 108 12 90 16 62C34 64 38 84 56 88Z'), ORANGE, 4, tip),
    ),
    arm(78, -arms + 14, ORANGE[1]),
    leg(74, -stride),
    leg(59, stride),
    solid(
      path('M55 68H79Q84 84 82 96Q80 105 67 105Q52 105 51 96Q50 82 55 68Z'),
      ORANGE,
      3,
      fill(oval(70, 91, 9, 11), CREAM[0]),
    ),
    arm(55, arms - 8, ORANGE[0]),
    solid(path('M50 66H85Q86 76 72 85Q52 80 50 66Z'), BLUE, 3),
    group(`translate(0 ${bob / 2})`, foxHead(blink)),
  ];
  return svg(128, 128, group(`translate(2 ${bob}) rotate(${lean} 66 110)`, ...body));
}

function slime(phase) {
  const stretch = 1 + 0.16 * Math.sin(phase + 0.6);
  const shine = line('M22 38Q25 29 34 26', GREEN[2], 4);
  const body = solid(
    path('M40 18C58 18 70 36 70 50Q70 60 58 60H22Q10 60 10 50C10 36 22 18 40 18Z'),
    GREEN,
    6,
    shine,
  );
  const face = eye(31, 42) + eye(50, 42) + line('M37 49q3.5 3 7 0', INK, 2.5);
  return svg(
    80,
    64,
    group(`translate(40 60) scale(${1 / stretch} ${stretch}) translate(-40 -60)`, body, face),
  );
}

function bat(phase) {
  const wing = solid(
    path('M40 36Q24 18 5 32Q12 36 12 45Q20 40 24 48Q31 42 40 47Z'),
    [VIOLET[1], '#54399e'],
    4,
  );
  const flap = group(`rotate(${32 * Math.cos(phase + 0.5)} 40 40)`, wing);
  const ear = outlined(path('M35 32L35 15L47 25Z'), VIOLET[0]);
  const face =
    mirrored(48, eye(42, 37, 3.4) + fill(path('M43 45h4l-2 5Z'), '#fff')) + line('M42 45h12', INK, 2);
  return svg(96, 72, mirrored(48, flap + ear), solid(oval(48, 39, 17, 16), VIOLET), face);
}

export const characters = {
  ...frames('hero/idle', 4, (phase, index) =>
    fox({ bob: 1 - Math.cos(phase), tail: 8 * Math.sin(phase), blink: index === 3 }),
  ),
  ...frames('hero/walk', 6, (phase) => {
    const swing = Math.sin(phase + 0.3);
    return fox({
      bob: 3 * Math.abs(swing) - 1,
      stride: 10 + 36 * swing,
      arms: -45 * swing,
      tail: 10 * Math.cos(phase),
      lean: 4,
    });
  }),
  'hero/jump': fox({ bob: -2, stride: -55, arms: -100, tail: -24, lean: -5 }),
  ...frames('enemies/slime/hop', 4, slime),
  ...frames('enemies/bat/fly', 4, bat),
};
