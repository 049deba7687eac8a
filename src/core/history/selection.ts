import type { Sheet } from '../model/sheet';
import { spriteIndex } from '../model/sprite-index';

export interface Selection {
  readonly ids: ReadonlySet<string>;
  /** Where a Shift+click range starts, and the sprite that views scroll to. */
  readonly anchor?: string;
}

export const NO_SELECTION: Selection = { ids: new Set() };

export function selectOnly(ids: Iterable<string>): Selection {
  const chosen = new Set(ids);
  const [anchor] = chosen;
  return anchor === undefined ? NO_SELECTION : { ids: chosen, anchor };
}

export function addToSelection(selection: Selection, ids: readonly string[]): Selection {
  return ids.length === 0 ? selection : { ids: new Set([...selection.ids, ...ids]), anchor: ids[0] };
}

/** Ctrl+click: takes them out when all are selected, and otherwise adds them. */
export function toggleInSelection(selection: Selection, ids: readonly string[]): Selection {
  if (!ids.every((id) => selection.ids.has(id))) return addToSelection(selection, ids);
  const leaving = new Set(ids);
  return selectOnly([...selection.ids].filter((id) => !leaving.has(id)));
}

/** Without the sprites that have left the sheet. */
export function selectionWithin(selection: Selection, sheet: Sheet): Selection {
  if (selection.ids.size === 0) return selection;
  const index = spriteIndex(sheet);
  const present = [...selection.ids].filter((id) => index.has(id));
  return present.length === selection.ids.size ? selection : selectOnly(present);
}
