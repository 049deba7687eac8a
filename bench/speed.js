import { medianRun, runPacker } from './measure.js';
import { FASTEST_RIVALS, SPRITEY, SPRITEY_BEST } from './packers.js';

/** A rival this many times slower than the fastest cannot decide the ratio, so it runs only once. */
const FAR_BEHIND = 1.75;

/** Runs the packers in turn, round after round, so that a busy spell of the machine hits them all. */
export function compareSpeed(folder, scratch, { rounds }) {
  const runs = new Map([SPRITEY, SPRITEY_BEST, ...FASTEST_RIVALS].map((packer) => [packer, []]));
  const firstTime = (packer) => runs.get(packer)[0].seconds;
  let packers = [...runs.keys()];
  for (let round = 0; round < rounds; round++) {
    for (const packer of packers) runs.get(packer).push(runPacker(packer, folder, scratch));
    const fastest = Math.min(...FASTEST_RIVALS.map(firstTime));
    packers = [SPRITEY, ...FASTEST_RIVALS.filter((rival) => firstTime(rival) < FAR_BEHIND * fastest)];
  }

  const medians = new Map([...runs].map(([packer, all]) => [packer, medianRun(all)]));
  const [ours, best] = [medians.get(SPRITEY), medians.get(SPRITEY_BEST)];
  const leastOfRivals = (key) => Math.min(...FASTEST_RIVALS.map((rival) => medians.get(rival)[key]));
  const cells = [...medians].map(([{ name }, { seconds, mebibytes }]) => [
    name,
    `${seconds.toFixed(2)} / ${mebibytes.toFixed(0)}`,
  ]);
  return {
    ...Object.fromEntries(cells),
    'Times faster than the fastest rival': (leastOfRivals('seconds') / ours.seconds).toFixed(2),
    'Peak memory ÷ the leanest rival’s': (ours.mebibytes / leastOfRivals('mebibytes')).toFixed(2),
    'Time of best effort ÷ normal': (best.seconds / ours.seconds).toFixed(2),
  };
}
