// What can be told from the sizes alone, before any pixel is scaled.
import { variantSettings } from '../../core/export/scales';
import { formatSize, scaledSize, type Size } from '../../core/geometry';
import { LIMITS } from '../../core/limits';
import type { Resampling } from '../../core/model/export-target';
import { spriteLabel } from '../../core/model/sheet';
import { counted, type Notice } from '../../core/notice';
import { fitsPage, largestPage, marginOf } from '../../core/packing/page-rules';
import { pageRulesOf } from '../../core/pages/page-sizes';
import type { ResolvedSheet } from '../../core/resolve/resolved-sheet';
import { measureOf } from '../../core/sources/image-request';
import { lostMargin, type ImageFacts } from '../../core/sources/source-table';
import { ART_LIMIT } from '../images/art-limits';
import { refuseScaledSize } from '../images/scaled-maker';

/** An enlarged sprite is trimmed afresh, and a vector's edge may then lie up to a pixel further in on each side. */
function leastSize({ box }: ImageFacts, scale: number, isTrimmed: boolean): Size {
  const doubt = isTrimmed ? 2 : 0;
  return scaledSize({ width: box.width - doubt, height: box.height - doubt }, scale);
}

/** The errors that scaling the sheet is sure to end in. */
export function foreseenProblems(
  { sheet, sprites }: ResolvedSheet,
  scale: number,
  resampling: Resampling,
  maxSize: Size | undefined,
): Notice[] {
  const rules = pageRulesOf(variantSettings(sheet, maxSize));
  const measure = measureOf(sheet.packing);
  // Averaging may thin an edge until it is trimmed away, however far out it lies.
  const edgesMayFade = scale < 1 || (resampling !== 'nearest' && measure.alphaThreshold > 0);
  const areas = new Map<string, number>();
  const problems = sprites.flatMap(({ sprite, image, mayRotate, trims }): Notice[] => {
    if (!image) return [];
    const name = `${spriteLabel(sprite)} (${sprite.source})`;
    const about = { severity: 'error', path: sprite.source, spriteIds: [sprite.id] } as const;
    const refusal = refuseScaledSize(scaledSize(image, scale));
    if (refusal !== undefined) return [{ ...about, code: 'cannot-scale', message: `${name}: ${refusal}.` }];
    // A frame that came trimmed, or was trimmed to a grid, may have a clear margin inside its box.
    if (trims && (edgesMayFade || sprite.region?.original || sheet.packing.alignment)) return [];
    const least = leastSize(image, scale, trims);
    areas.set(image.hash, least.width * least.height);
    if (fitsPage(least, mayRotate, rules)) return [];
    const size = (lostMargin(image) ? 'about ' : '') + formatSize(scaledSize(image.box, scale));
    const margin = marginOf(rules) > 0 ? ' with its border and extrusion' : '';
    const message = `${name} is ${size}, too large for a ${formatSize(largestPage(rules))} page${margin}.`;
    return [{ ...about, code: 'too-large', message }];
  });
  const pixels = [...areas.values()].reduce((sum, area) => sum + area, 0);
  if (pixels <= LIMITS.artPixels) return problems;
  const message = `The trimmed art comes to at least ${counted(pixels, 'pixel')}, over the limit of ${ART_LIMIT} in a sheet.`;
  return [{ severity: 'error', code: 'too-much-art', message }];
}
