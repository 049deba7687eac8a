import { GAP, runPacker, spriteAreaIn, sum } from './measure.js';
import { ASSETPACK, DENSEST_RIVALS, SPRITEY, SPRITEY_BEST } from './packers.js';

/** The occupancy and the PNG size of each packer's pages. A rival is stopped after `limitSeconds`. */
export function compareDensity(folder, scratch, { rounds, limitSeconds }) {
  const ours = runPacker(SPRITEY, folder, scratch);
  const spriteArea = spriteAreaIn(ours.output);
  const cellOf = (pages, rim) => {
    const occupancy = (100 * spriteArea) / areaOf(pages, rim);
    return `${occupancy.toFixed(2)} / ${(sum(pages, ({ bytes }) => bytes) / 1000).toFixed(0)}`;
  };
  const column = {
    // Spritey leaves no gap at a page's far edges, so one is added lest it be credited with that room.
    [SPRITEY.name]: cellOf(ours.pages, GAP),
    [SPRITEY_BEST.name]: cellOf(runPacker(SPRITEY_BEST, folder, scratch).pages, GAP),
  };
  for (const rival of DENSEST_RIVALS) {
    // Only AssetPack's layout differs from run to run. Its densest one counts.
    const length = rival === ASSETPACK ? rounds : 1;
    const [densest] = Array.from({ length }, () => runPacker(rival, folder, scratch, limitSeconds))
      .filter(Boolean)
      .sort((a, b) => areaOf(a.pages, 0) - areaOf(b.pages, 0));
    column[rival.name] = densest ? cellOf(densest.pages, 0) : `did not finish in ${limitSeconds} s`;
  }
  return column;
}

function areaOf(pages, rim) {
  return sum(pages, ({ width, height }) => (width + rim) * (height + rim));
}
