import { GAP, medianRun, runPacker, spriteAreaIn, sum } from './measure.js';
import { ASSETPACK, RIVALS, SPRITEY, SPRITEY_BEST } from './packers.js';
import { printTable } from './table.js';

/** A rival this many times slower than the fastest cannot decide the ratio, so it runs only once. */
const FAR_BEHIND = 1.75;

/** Runs the packers in turn, round after round, so that a busy spell of the machine hits them all. */
export function comparePackers(name, folder, scratch, rounds) {
  const runs = new Map([SPRITEY, SPRITEY_BEST, ...RIVALS].map((packer) => [packer, []]));
  let spriteArea;
  let inTheRunning = [...runs.keys()];
  for (let round = 0; round < rounds; round++) {
    for (const packer of inTheRunning) {
      const run = runPacker(packer, folder, scratch);
      runs.get(packer).push(run);
      if (packer === SPRITEY) spriteArea = spriteAreaIn(run.output);
    }
    const fastest = Math.min(...RIVALS.map((rival) => runs.get(rival)[0].seconds));
    inTheRunning = [SPRITEY, ...RIVALS.filter((rival) => runs.get(rival)[0].seconds < FAR_BEHIND * fastest)];
  }
  const results = new Map([...runs].map(([packer, all]) => [packer, resultOf(packer, all, spriteArea)]));
  printTable(name, [
    ['', 'seconds', 'CPU seconds', 'peak MiB', 'occupancy %', 'PNG kB', 'pages'],
    ...[...results].map(([packer, result]) => [
      packer.name,
      result.seconds.toFixed(2),
      result.cpuSeconds.toFixed(2),
      result.mebibytes.toFixed(0),
      result.occupancy.toFixed(2),
      (result.bytes / 1000).toFixed(0),
      result.pages.map(({ width, height }) => `${width}×${height}`).join(' '),
    ]),
  ]);
  return ratiosOf(results);
}

function resultOf(packer, runs, spriteArea) {
  const run = medianRun(runs);
  // Spritey leaves no gap at a page's far edges, so one is added lest it be credited with that room.
  const rim = RIVALS.includes(packer) ? 0 : GAP;
  const pageArea = sum(run.pages, ({ width, height }) => (width + rim) * (height + rim));
  return { ...run, occupancy: (100 * spriteArea) / pageArea, bytes: sum(run.pages, ({ bytes }) => bytes) };
}

function ratiosOf(results) {
  const [ours, best] = [results.get(SPRITEY), results.get(SPRITEY_BEST)];
  const ofRivals = (key) => RIVALS.map((rival) => results.get(rival)[key]);
  return {
    'Occupancy %, normal effort': ours.occupancy,
    'Occupancy %, best effort': best.occupancy,
    'Occupancy %, densest rival': Math.max(...ofRivals('occupancy')),
    'Time of best effort ÷ normal': best.seconds / ours.seconds,
    'Times faster than the fastest rival': Math.min(...ofRivals('seconds')) / ours.seconds,
    'Peak memory ÷ the leanest rival’s': ours.mebibytes / Math.min(...ofRivals('mebibytes')),
    'PNG size ÷ AssetPack’s': ours.bytes / results.get(ASSETPACK).bytes,
  };
}
