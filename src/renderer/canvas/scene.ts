import { computed, type ReadonlySignal } from '@preact/signals-core';
import { PageScene, piecesOnPage, type Piece } from '../../core/canvas/page-scene';
import { columnOffset, rowOffset } from '../../core/canvas/piece-geometry';
import { sameData } from '../../core/data/same-data';
import { isMovable } from '../../core/edits/place-sprites';
import { boundsOf, type Point, type Rect, type Size } from '../../core/geometry';
import { pageSizes } from '../../core/layout/pages';
import { shownPlacements } from '../../core/layout/shown-placements';
import { indicesOf } from '../../core/model/sprite-index';
import { counted } from '../../core/notice';
import { spriteImages } from '../../core/sources/sprite-images';
import { pixelCache } from '../images/pixel-cache';
import { view } from '../state/view';
import { store } from '../state/window';

/** Keeps its old list while the items are the same, so that an edit such as a rename wakes nothing here. */
function steadyList<Item>(
  compute: () => readonly Item[],
  same: (a: Item, b: Item) => boolean = Object.is,
): ReadonlySignal<readonly Item[]> {
  let last: readonly Item[] = [];
  return computed(() => {
    const next = compute();
    if (next.length !== last.length || next.some((item, index) => !same(item, last[index]))) last = next;
    return last;
  });
}

export const images = steadyList(() => spriteImages(store.sheet, store.table));
export const placements = steadyList(() => shownPlacements(store.sheet, store.table));
export const pages = steadyList(() => pageSizes(store.sheet), sameData);

export const currentPage = computed((): number => Math.min(view.page.value, pages.value.length - 1));
export const pageSize = computed((): Size => pages.value[currentPage.value]);

export const scene = computed(
  (): PageScene => new PageScene(piecesOnPage(placements.value, images.value, currentPage.value)),
);

/** The page, and any sprites that stick out of it. */
export const extent = computed((): Rect => {
  const page = { x: 0, y: 0, ...pageSize.value };
  return boundsOf([page, scene.value.bounds ?? page]) ?? page;
});

export function idsOf(pieces: Iterable<Piece>): string[] {
  const { sprites } = store;
  return [...pieces].flatMap((piece) => piece.members.map((index) => sprites[index].id));
}

/** The pieces of this page that show any of these sprites. */
export function piecesOf(ids: Iterable<string>): Piece[] {
  const indices = indicesOf(store, ids);
  if (indices.length === 0) return [];
  const wanted = new Uint8Array(store.sprites.length);
  for (const index of indices) wanted[index] = 1;
  return scene.value.pieces.filter((piece) => piece.members.some((index) => wanted[index]));
}

export const selectedPieces = computed((): readonly Piece[] => piecesOf(store.selection.ids));

export const selectionBounds = computed((): Rect | undefined => boundsOf(selectedPieces.value));

/** What a drag or a nudge moves. Selected sprites on other pages stay, as nobody would see them go. */
export const movablePieces = computed((): ReadonlySet<Piece> => {
  const { sheet } = store;
  return new Set(selectedPieces.value.filter((piece) => isMovable(sheet, piece.members[0])));
});

function showsPixel(piece: Piece, { x, y }: Point): boolean {
  const pixels = piece.hash === undefined ? undefined : pixelCache.get(piece.hash);
  return (
    !pixels || pixels.data[4 * (columnOffset(piece, x - piece.x) + rowOffset(piece, y - piece.y)) + 3] > 0
  );
}

export function pieceAt(point: Point): Piece | undefined {
  return scene.value.at(point, showsPixel);
}

/** For each page that has any, how many of the search's matches lie on it; without a search, of the selection. */
export const pageMarks = computed((): ReadonlyMap<number, string> => {
  if (pages.value.length < 2) return new Map();
  const matches = view.matches.value;
  const placed = placements.value;
  const counts = new Map<number, number>();
  for (const index of indicesOf(store, matches ?? store.selection.ids)) {
    const page = placed[index]?.page;
    if (page !== undefined) counts.set(page, (counts.get(page) ?? 0) + 1);
  }
  const describe = (count: number): string =>
    matches ? counted(count, 'match', 'matches') : counted(count, 'selected sprite');
  return new Map([...counts].map(([page, count]) => [page, describe(count)]));
});
