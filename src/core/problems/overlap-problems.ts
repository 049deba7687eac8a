import { noticeAbout } from '../formats/notices';
import { inflate, overlaps } from '../geometry';
import { forEachOverlap, grownOverlaps } from '../layout/overlaps';
import { placementsOf } from '../layout/pages';
import { shownPlacements } from '../layout/shown-placements';
import { footprint, type Placement } from '../model/placements';
import { spriteLabel, type Sheet } from '../model/sheet';
import type { Notice } from '../notice';
import type { SourceTable } from '../sources/source-table';
import { spriteImages } from '../sources/sprite-images';

/** Sprites by index. A map leads from a sprite to one of those that it overlaps, so a pile does not flood the list. */
interface Crowding {
  readonly grown: ReadonlyMap<number, number>;
  readonly byHand: Map<number, number>;
  readonly byNobody: Map<number, number>;
  readonly offSettings: Set<number>;
  readonly extrusionCut: Set<number>;
}

const ARRANGE = 'Arrange the sheet, or set "layoutState" to "pending" in the project file.';

/** Only the packer places such a sheet's unpinned sprites, so a fault among them is from a merged or edited file. */
function isPackerMade({ autoArrange, layoutState, packing }: Sheet): boolean {
  return autoArrange && layoutState === 'current' && !packing.keepPositions;
}

function crowdingOf(sheet: Sheet, drawn: readonly (Placement | undefined)[]): Crowding {
  const { padding, extrude, border } = sheet.packing;
  const found: Crowding = {
    grown: grownOverlaps(placementsOf(sheet), drawn),
    byHand: new Map(),
    byNobody: new Map(),
    offSettings: new Set(),
    extrusionCut: new Set(),
  };
  const packerMade = isPackerMade(sheet);
  const isPacked = (index: number): boolean => packerMade && !sheet.sprites[index].pinned;
  const gap = 2 * extrude + (packerMade ? padding : 0);
  const padded = drawn.map((it, index) => {
    if (!it || gap + border === 0) return it;
    if (Math.min(it.x, it.y) < border + extrude && isPacked(index)) found.offSettings.add(index);
    return { ...it, width: it.width + gap, height: it.height + gap };
  });
  forEachOverlap(padded, (first, second) => {
    const [one, other] = [drawn[first], drawn[second]];
    if (!one || !other || found.grown.get(first) === second || found.grown.get(second) === first) return;
    const [a, b] = [footprint(one), footprint(other)];
    const packed = isPacked(first) && isPacked(second);
    if (overlaps(a, b)) {
      (packed ? found.byNobody : found.byHand).set(Math.max(first, second), Math.min(first, second));
    } else if (packed || overlaps(inflate(a, 2 * extrude), b)) {
      (packed ? found.offSettings : found.extrusionCut).add(first).add(second);
    }
  });
  return found;
}

/** Sprites that lie on one another, or closer together than the settings allow. */
export function overlapProblems(sheet: Sheet, table: SourceTable): Notice[] {
  const images = spriteImages(sheet, table);
  const drawn = shownPlacements(sheet, table).map((placement, index) => images[index] && placement);
  const { grown, byHand, byNobody, offSettings, extrusionCut } = crowdingOf(sheet, drawn);
  const named = (indices: Iterable<number>): { id: string; name: string }[] =>
    Array.from(indices, (index) => ({
      id: sheet.sprites[index].id,
      name: spriteLabel(sheet.sprites[index]),
    }));
  const pairs = (
    found: ReadonlyMap<number, number>,
    severity: Notice['severity'],
    code: string,
    describe: (name: string, other: string) => string,
  ): Notice[] =>
    Array.from(found, named).map(([one, other]) => {
      return { severity, code, message: describe(one.name, other.name), spriteIds: [one.id, other.id] };
    });
  return [
    ...pairs(
      grown,
      'error',
      'grown-overlap',
      (name, other) =>
        `${name} has grown since it was placed and now overlaps ${other}. Move one of them, or arrange the sheet.`,
    ),
    ...pairs(
      byNobody,
      'error',
      'stale-overlap',
      (name, other) =>
        `${name} overlaps ${other} although the sheet is arranged automatically, as can happen in a merge. ${ARRANGE}`,
    ),
    ...pairs(
      byHand,
      'warning',
      'overlap',
      (name, other) => `${name} overlaps ${other}; they are exported as drawn.`,
    ),
    ...noticeAbout(
      named(offSettings),
      'warning',
      'stale-layout',
      (names) => `The saved places of ${names} do not keep the padding, border and extrusion. ${ARRANGE}`,
    ),
    ...noticeAbout(
      named(extrusionCut),
      'warning',
      'extrusion-overlap',
      (names) =>
        `${names} are too close together to be extruded by ${sheet.packing.extrude} px, so their edges may mix.`,
    ),
  ];
}
