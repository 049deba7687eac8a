import { unplace } from '../edits/place-sprites';
import { changeSettings } from '../edits/sheet-settings';
import { conflictsOf, type Conflict } from '../formats/conflicts';
import { formatById } from '../formats/registry';
import { placementsOf } from '../layout/pages';
import type { ExportTarget } from '../model/export-target';
import type { Sheet } from '../model/sheet';
import type { Draft } from '../pipeline/draft';
import { lostMargin } from '../sources/source-table';
import { spriteImages } from '../sources/sprite-images';

/** A sheet has one layout, so a setting must suit every target. Each setting is listed once. */
export function targetConflicts(targets: readonly ExportTarget[], { packing }: Sheet): Conflict[] {
  const all = targets.flatMap(({ format }) => conflictsOf(formatById(format), packing));
  return all.filter(({ setting }, at) => all.findIndex((other) => other.setting === setting) === at);
}

/** Turns the settings off. The sprites that were rotated or trimmed lose their places, as they no longer fit them. */
export function resolveConflicts({ sheet, table }: Draft, conflicts: readonly Conflict[]): Sheet {
  if (conflicts.length === 0) return sheet;
  const off = new Set(conflicts.map(({ setting }) => setting));
  const images = spriteImages(sheet, table);
  const affected = placementsOf(sheet).flatMap((placement, index) => {
    const image = images[index];
    const trimmed = image && lostMargin(image);
    return (off.has('rotate') && placement?.rotated) || (off.has('trim') && trimmed) ? index : [];
  });
  const packing = Object.fromEntries([...off].map((setting) => [setting, false]));
  return changeSettings(unplace(sheet, affected), { packing });
}
