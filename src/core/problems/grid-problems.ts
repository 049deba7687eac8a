import { offGridSprites, tightSprites } from '../layout/off-grid';
import { spriteLabel } from '../model/sheet';
import { noticeAbout, type Notice } from '../notice';
import type { ResolvedSheet, ResolvedSprite } from '../resolve/resolved-sheet';

const ADVICE = 'Align them in the editor, or turn Same layout off.';

/** The problems that `alignToGrid` solves. */
export function isAboutGrid({ code }: Notice): boolean {
  return code === 'off-grid' || code === 'tight-on-grid';
}

function named(found: readonly ResolvedSprite[]): { id: string; name: string }[] {
  return found.map(({ sprite }) => ({ id: sprite.id, name: spriteLabel(sprite) }));
}

/** Pinned and hand-placed sprites whose places would not scale exactly. */
export function gridProblems(resolved: ResolvedSheet): Notice[] {
  const { alignment } = resolved.sheet.packing;
  const off = offGridSprites(resolved);
  if (off.length > 0) {
    const describe = (names: string): string =>
      `Same layout needs positions that are multiples of ${alignment} px. Off that grid: ${names}. ${ADVICE}`;
    return noticeAbout(named(off), 'error', 'off-grid', describe);
  }
  return noticeAbout(
    named(tightSprites(resolved)),
    'warning',
    'tight-on-grid',
    (names) =>
      `Once scaled, these sprites are closer than the padding and extrusion ask: ${names}. ${ADVICE}`,
  );
}
