import { memoizeLast } from '../data/memoize';
import { nameTemplatesOf } from '../model/export-target';
import { memoizeUnplaced } from '../model/memoize-unplaced';
import type { Sheet } from '../model/sheet';
import { frameNameClashes } from '../names/frame-names';
import type { Notice } from '../notice';
import type { SourceTable } from '../sources/source-table';
import { spriteImages } from '../sources/sprite-images';
import { layoutProblems } from './layout-problems';
import { sourceProblems } from './source-problems';

function nameProblems(sheet: Sheet, table: SourceTable): Notice[] {
  const images = spriteImages(sheet, table);
  const exported = sheet.sprites.filter((_, index) => images[index]);

  return nameTemplatesOf(sheet.targets).flatMap((template) => frameNameClashes(sheet, exported, template));
}

const ofSources = memoizeUnplaced(sourceProblems);
const ofNames = memoizeUnplaced(nameProblems);

/** What is wrong however the sheet is arranged. */
export function contentProblems(sheet: Sheet, table: SourceTable): Notice[] {
  return [...ofSources(sheet, table), ...ofNames(sheet, table)];
}

/** All that is wrong with a settled sheet, errors first. The Problems panel and every export read this list. */
export const findProblems = memoizeLast((sheet: Sheet, table: SourceTable): readonly Notice[] =>
  [...contentProblems(sheet, table), ...layoutProblems(sheet, table)].sort(
    (a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'),
  ),
);

/** The problems that exporting without the missing sprites gets past. */
export function isAboutMissing(problem: Notice): boolean {
  return problem.code === 'missing' || problem.code === 'folder-missing';
}
