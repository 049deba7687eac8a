import { foxHead } from './characters.js';
import { BLUE, GOLD, GREEN, RED, box, fill, group, svg } from './shapes.js';

const BACKDROP = `<linearGradient id="sky" x2="0" y2="1"><stop stop-color="#6a52d8"/><stop offset="1" stop-color="#35277e"/></linearGradient>`;

/** The hero among packed rectangles, inside the margin that macOS expects. */
export const icon = svg(
  1024,
  1024,
  BACKDROP,
  fill(box(100, 100, 824, 824, 184), 'url(#sky)'),
  fill(box(188, 188, 484, 484, 72), '#fff3dc26'),
  fill(box(700, 188, 136, 290, 48), BLUE[0]),
  fill(box(700, 506, 136, 330, 48), GREEN[0]),
  fill(box(188, 700, 290, 136, 48), RED[0]),
  fill(box(506, 700, 166, 136, 48), GOLD[0]),
  group('translate(430 430) scale(6.1) translate(-67.5 -41)', foxHead()),
);
