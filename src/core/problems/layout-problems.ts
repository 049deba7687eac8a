import { contains, formatSize } from '../geometry';
import { forEachOverlap, grownOverlaps } from '../layout/overlaps';
import { pageRulesOf, pageSizes, placementsOf } from '../layout/pages';
import { shownPlacements } from '../layout/shown-placements';
import { footprint } from '../model/placements';
import { spriteLabel, type Sheet } from '../model/sheet';
import type { Notice } from '../notice';
import { fitsPage, largestPage } from '../packing/page-rules';
import type { SourceTable } from '../sources/source-table';
import { mayRotate, spriteImages } from '../sources/sprite-images';

function fitProblems(sheet: Sheet, table: SourceTable): Notice[] {
  const rules = pageRulesOf(sheet);
  const pages = pageSizes(sheet);
  const shown = shownPlacements(sheet, table);
  return spriteImages(sheet, table).flatMap((image, index): Notice[] => {
    const sprite = sheet.sprites[index];
    const placement = shown[index];
    if (!image || (placement && contains({ x: 0, y: 0, ...pages[placement.page] }, footprint(placement))))
      return [];
    const about = { severity: 'error', path: sprite.source, spriteIds: [sprite.id] } as const;
    if (!fitsPage(image.box, mayRotate(sprite, sheet.packing, table), rules)) {
      const margin = rules.border + rules.extrude > 0 ? ' with its border and extrusion' : '';
      const message = `${spriteLabel(sprite)} (${sprite.source}) is ${formatSize(image.box)}, too large for a ${formatSize(largestPage(rules))} page${margin}.`;
      return [{ ...about, code: 'too-large', message }];
    }
    if (!placement) return [];
    const message = `${spriteLabel(sprite)}, at ${placement.x}, ${placement.y}, reaches outside its ${formatSize(pages[placement.page])} page.`;
    return [{ ...about, code: 'outside-page', message }];
  });
}

/** One notice for a sprite however many it overlaps, so that a pile does not flood the list. */
function overlapProblems(sheet: Sheet, table: SourceTable): Notice[] {
  const images = spriteImages(sheet, table);
  const drawn = shownPlacements(sheet, table).map((placement, index) => images[index] && placement);
  const grown = grownOverlaps(placementsOf(sheet), drawn);
  const byHand = new Map<number, number>();
  forEachOverlap(drawn, (first, second) => {
    if (grown.get(first) === second || grown.get(second) === first) return;
    byHand.set(Math.max(first, second), Math.min(first, second));
  });
  const pairs = (found: Map<number, number>): { names: string[]; spriteIds: string[] }[] =>
    [...found].map((pair) => ({
      names: pair.map((index) => spriteLabel(sheet.sprites[index])),
      spriteIds: pair.map((index) => sheet.sprites[index].id),
    }));
  return [
    ...pairs(grown).map(({ names: [name, other], spriteIds }): Notice => {
      const message = `${name} has grown since it was placed and now overlaps ${other}. Move one of them, or arrange the sheet.`;
      return { severity: 'error', code: 'grown-overlap', message, spriteIds };
    }),
    ...pairs(byHand).map(({ names: [name, other], spriteIds }): Notice => {
      const message = `${name} overlaps ${other}; they are exported as drawn.`;
      return { severity: 'warning', code: 'overlap', message, spriteIds };
    }),
  ];
}

export function layoutProblems(sheet: Sheet, table: SourceTable): Notice[] {
  return [...fitProblems(sheet, table), ...overlapProblems(sheet, table)];
}
