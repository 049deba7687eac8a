import { batch, computed, effect, untracked } from '@preact/signals-core';
import { addToSelection, selectOnly, toggleInSelection, type Selection } from '../../core/history/selection';
import { spriteLabel, type Sprite } from '../../core/model/sheet';
import { spriteById } from '../../core/model/sprite-index';
import { spritesIn, withAncestors, type ClassNode } from '../../core/tree/class-tree';
import { idsInRange, idsOfRow, spriteKey, type TreeRow } from '../../core/tree/tree-rows';
import { view } from '../state/view';
import { store } from '../state/window';
import { tree } from './tree-state';

export type SelectMode = 'only' | 'toggle' | 'range' | 'add-range';

/** The selection that the tree itself last made, which needs no revealing. */
let madeHere: Selection | undefined;
/** The key of the row where a Shift+click range starts. */
let rangeStart: string | undefined;

function selectInTree(selection: Selection): void {
  madeHere = selection;
  store.select(selection);
}

function selectionFor(index: number, mode: SelectMode): Selection {
  const ids = idsOfRow(tree.rows[index]);
  if (mode === 'toggle') return toggleInSelection(store.selection, ids);
  const from = tree.indexOf(rangeStart);
  if (mode === 'only' || from < 0) return selectOnly(ids);
  const range = idsInRange(tree.rows, from, index);
  const chosen = mode === 'range' ? selectOnly(range) : addToSelection(store.selection, range);
  return chosen.ids.has(ids[0]) ? { ...chosen, anchor: ids[0] } : chosen;
}

export function selectRow(index: number, mode: SelectMode = 'only'): void {
  const { key } = tree.rows[index];
  batch(() => {
    selectInTree(selectionFor(index, mode));
    tree.moveCursor(key);
  });
  if (mode === 'only' || mode === 'toggle' || tree.indexOf(rangeStart) < 0) rangeStart = key;
}

export function selectMatches(): void {
  selectInTree(selectOnly(view.matches.value ?? []));
}

const selectedCounts = computed((): ReadonlyMap<ClassNode, number> => {
  const { ids } = store.selection;
  const counts = new Map<ClassNode, number>();
  const countIn = (node: ClassNode): number => {
    const own = node.sprites.reduce((sum, sprite) => sum + Number(ids.has(sprite.id)), 0);
    const count = node.classes.reduce((sum, child) => sum + countIn(child), own);
    counts.set(node, count);
    return count;
  };
  if (ids.size > 0) countIn(tree.shown);
  return counts;
});

export function selectedCountIn(node: ClassNode): number {
  return selectedCounts.value.get(node) ?? 0;
}

/** The class under the cursor while its sprites are the whole selection: what commands on a class act on. */
export const chosenClass = computed((): ClassNode | undefined => {
  const row: TreeRow | undefined = tree.rows[tree.cursor];
  if (row?.kind !== 'class') return undefined;
  const { node } = row;
  return store.selection.ids.size === node.count && selectedCountIn(node) === node.count ? node : undefined;
});

/** A collapsed class stands for its sprites; an open one lets them speak for themselves unless it was chosen. */
export function isRowSelected(row: TreeRow): boolean {
  if (row.kind === 'sprite') return store.selection.ids.has(row.sprite.id);
  const { node, expanded } = row;
  return (
    node === chosenClass.value ||
    (expanded === false && node.count > 0 && selectedCountIn(node) === node.count)
  );
}

/** Opens the classes of the selected sprites and goes to this one. */
export function revealSprite(sprite: Sprite): void {
  tree.setExpanded(withAncestors(store.selectedSprites.map(({ className }) => className)), true);
  rangeStart = spriteKey(sprite.id);
  tree.moveCursor(rangeStart);
}

/** Of a group that was selected at once, the top row shows the most. */
function revealGroup(anchor: Sprite): void {
  revealSprite(anchor);
  const { ids } = store.selection;
  const [first] = ids;
  if (ids.size < 2 || first !== anchor.id) return;
  const top = tree.rows.find((row) => row.kind === 'sprite' && ids.has(row.sprite.id));
  if (top) tree.moveCursor((rangeStart = top.key));
}

/** A sprite that was found by searching stays in sight when the search ends, though its class was closed. */
function revealAfterSearch(): void {
  let searched = false;
  effect(() => {
    const hasEnded = searched && !tree.search;
    searched = tree.search !== undefined;
    const sprite = hasEnded && untracked(() => store.soleSprite);
    if (sprite) untracked(() => revealSprite(sprite));
  });
}

/** Keeps the tree on the selection, whichever view made it, and tells the other views what is found and chosen. */
export function connectTree(): void {
  effect(() => {
    void store.openings;
    untracked(() => tree.reset());
  });
  effect(() => {
    view.matches.value = tree.search && new Set(spritesIn(tree.shown).map(({ id }) => id));
  });
  effect(() => {
    view.chosenClass.value = chosenClass.value?.path;
  });
  let last: { selection: Selection; label: string } | undefined;
  effect(() => {
    const { selection, sprites } = store;
    const anchor = selection.anchor === undefined ? undefined : spriteById({ sprites }, selection.anchor);
    const before = last;
    last = anchor && { selection, label: spriteLabel(anchor) };
    if (!anchor) return;
    const isNew = selection !== before?.selection;
    if (isNew ? selection === madeHere : before.label === last?.label) return;
    untracked(() => {
      if (isNew && view.matches.value?.has(anchor.id) === false) tree.setQuery('');
      (isNew ? revealGroup : revealSprite)(anchor);
    });
  });
  revealAfterSearch();
}
