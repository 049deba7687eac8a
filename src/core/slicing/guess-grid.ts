import { inBands, type Pace } from '../pace';
import type { Pixels } from '../pixels/pixels';
import { inkTest, type Keying } from './color-key';
import type { Grid, GridGaps } from './grid';

const SMALLEST_CELL = 4;
const WIDEST_MARGIN = 16;
const WIDEST_SPACING = 16;
/** Cell edges may cut this share of the ink that an arbitrary line cuts, since neighbours sometimes touch. */
const TOLERATED_CUT = 0.15;
const SMALLEST_TOUCHING_CELL = 8;
/** With any cell size to choose from, fewer cells in a line would often fit by chance. */
const FEWEST_IN_PADDED = 4;
const CHARGE_PER_LINE = 3;

/** For each column, or for each row. */
interface Totals {
  readonly ink: Float64Array;
  /** Ink that goes on from the line before. */
  readonly joined: Float64Array;
  /** How much the colour differs from the line before. */
  readonly change: Float64Array;
}

interface Profile extends Totals {
  /** The ink of all the lines before each, and after the last. */
  readonly inkBefore: Float64Array;
  readonly meanJoined: number;
}

interface Division {
  readonly cell: number;
  readonly count: number;
}

function profileOf(totals: Totals): Profile {
  const inkBefore = new Float64Array(totals.ink.length + 1);
  totals.ink.forEach((total, line) => (inkBefore[line + 1] = inkBefore[line] + total));
  return { ...totals, inkBefore, meanJoined: mean(totals.joined) };
}

async function profilesOf(image: Pixels, keying: Keying, pace: Pace): Promise<Profile[]> {
  const { width, height, data } = image;
  const isInk = inkTest(image, keying);
  const [columns, rows] = [width, height].map((length) => ({
    ink: new Float64Array(length),
    joined: new Float64Array(length),
    change: new Float64Array(length),
  }));
  const add = (profile: Totals, line: number, pixel: number, before: number): void => {
    profile.ink[line]++;
    if (line === 0 || !isInk(before)) return;
    profile.joined[line]++;
    for (let channel = 0; channel < 3; channel++) {
      profile.change[line] += Math.abs(data[4 * pixel + channel] - data[4 * before + channel]);
    }
  };
  await inBands(image, pace, (top, bottom) => {
    for (let y = top, pixel = top * width; y < bottom; y++) {
      for (let x = 0; x < width; x++, pixel++) {
        if (!isInk(pixel)) continue;
        add(columns, x, pixel, pixel - 1);
        add(rows, y, pixel, pixel - width);
      }
    }
  });
  return [columns, rows].map(profileOf);
}

function mean(values: Float64Array, first: number = 0, step: number = 1): number {
  let sum = 0;
  let count = 0;
  for (let at = first; at < values.length; at += step, count++) sum += values[at];
  return count === 0 ? 0 : sum / count;
}

/** True when the gaps are clear, the edges cut next to nothing, and only the last lines of cells are empty. */
function suits(profile: Profile, { cell, count }: Division, { margin, spacing }: GridGaps): boolean {
  const { ink, inkBefore, joined, meanJoined } = profile;
  const period = cell + spacing;
  const isClear = (from: number, to: number = ink.length): boolean =>
    inkBefore[Math.min(from, ink.length)] === inkBefore[Math.min(to, ink.length)];
  if (!isClear(0, margin)) return false;
  for (let index = 0, start = margin; index < count; index++, start += period) {
    if (isClear(start, start + cell)) return 2 * index > count && isClear(start) && cutsLittle();
    if (!isClear(start + cell, index < count - 1 ? start + period : undefined)) return false;
  }
  return cutsLittle();

  function cutsLittle(): boolean {
    return mean(joined, margin + period, period) <= TOLERATED_CUT * meanJoined;
  }
}

/** The finest division that fills the length, with or without spacing after the last cell. */
function divideAtGaps(profile: Profile, gaps: GridGaps): Division | undefined {
  const inner = profile.ink.length - 2 * gaps.margin;
  for (let count = Math.floor(inner / SMALLEST_CELL); count >= 1; count--) {
    for (const span of [inner + gaps.spacing, inner]) {
      const division = { cell: span / count - gaps.spacing, count };
      if (span % count === 0 && division.cell >= SMALLEST_CELL && suits(profile, division, gaps))
        return division;
    }
  }
  return undefined;
}

/** For a sheet that was padded, as to a power of two: the finest division of the part that has ink. */
function divideUsedPart(profile: Profile, gaps: GridGaps): Division | undefined {
  const { ink } = profile;
  const used = ink.findLastIndex((total) => total > 0) + 1 - gaps.margin;
  for (let cell = SMALLEST_CELL; ; cell++) {
    const count = Math.ceil(used / (cell + gaps.spacing));
    if (count < FEWEST_IN_PADDED) return undefined;
    const fits = gaps.margin + count * (cell + gaps.spacing) - gaps.spacing <= ink.length;
    if (fits && suits(profile, { cell, count }, gaps)) return { cell, count };
  }
}

/** True when the ink fills the cells out to their edges, as tiles do and figures do not. */
function isFilled({ ink }: Profile, { cell, count }: Division, { margin, spacing }: GridGaps): boolean {
  const used = ink.subarray(0, margin + count * (cell + spacing));
  return [margin, margin + cell - 1].every((edge) => mean(used, edge, cell + spacing) > mean(used) / 2);
}

/** Of grids with equally many cells: one that tiles fill, else the one with the least margin and spacing. */
async function gridAtGaps(
  [columns, rows]: readonly Profile[],
  divide: typeof divideAtGaps,
  pace: Pace,
): Promise<Grid | undefined> {
  let best: Grid | undefined;
  let bestScore = 1.5;
  for (let margin = 0; margin <= WIDEST_MARGIN; margin++) {
    for (let spacing = 0; spacing <= WIDEST_SPACING; spacing++) {
      await pace.giveWay();
      const gaps = { margin, spacing };
      const across = divide(columns, gaps);
      const down = across && divide(rows, gaps);
      if (!across || !down) continue;
      const filled = isFilled(columns, across, gaps) && isFilled(rows, down, gaps);
      const score = across.count * down.count + (filled ? 0.5 : 0);
      if (score <= bestScore) continue;
      bestScore = score;
      best = { width: across.cell, height: down.cell, ...gaps };
    }
  }
  return best;
}

function sumOfSquares(values: Float64Array): number {
  return values.reduce((sum, value) => sum + value * value, 0);
}

/**
 * How well the steps of a profile repeat every `cell` lines, less a charge for each line of the pattern
 * (Akaike's criterion), so that neither chance nor a multiple of the true cell wins.
 */
function repetition(totals: Float64Array, cell: number): number {
  const steps = totals.map((total, line) => total - (totals.at(line - 1) ?? 0));
  const pattern = new Float64Array(cell).map((_, offset) => mean(steps, offset, cell));
  const all = sumOfSquares(steps);
  const unexplained = sumOfSquares(steps.map((step, line) => step - pattern[line % cell]));
  const gain = all === 0 ? 0 : -steps.length * Math.log(Math.max(unexplained / all, 0.01));
  return gain - CHARGE_PER_LINE * cell;
}

/** For sprites that touch: the cell size at which their outlines and colours repeat. */
function cellByRhythm({ ink, change }: Profile): number | undefined {
  let best: number | undefined;
  let bestScore = 0;
  for (let cell = SMALLEST_TOUCHING_CELL; 2 * cell <= ink.length; cell++) {
    if (ink.length % cell !== 0) continue;
    const score = Math.max(0, repetition(ink, cell)) + Math.max(0, repetition(change, cell));
    if (score > bestScore) [best, bestScore] = [cell, score];
  }
  return best;
}

/** The grid that the image shows, by the clear lines between its sprites or by their rhythm. */
export async function guessGrid(image: Pixels, keying: Keying, pace: Pace): Promise<Grid | undefined> {
  const profiles = await profilesOf(image, keying, pace);
  const atGaps =
    (await gridAtGaps(profiles, divideAtGaps, pace)) ?? (await gridAtGaps(profiles, divideUsedPart, pace));
  if (atGaps && atGaps.margin + atGaps.spacing > 0) return atGaps;
  const [across, down] = profiles.map(cellByRhythm);
  if (!atGaps && !across && !down) return undefined;
  const side = (length: number, own?: number, other?: number, gapped: number = length): number => {
    const cell = own ?? (atGaps ? undefined : other);
    return cell && gapped % cell === 0 ? cell : gapped;
  };
  return {
    width: side(image.width, across, down, atGaps?.width),
    height: side(image.height, down, across, atGaps?.height),
    margin: 0,
    spacing: 0,
  };
}
