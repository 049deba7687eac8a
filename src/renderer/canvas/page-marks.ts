import { computed } from '@preact/signals-core';
import { indicesOf } from '../../core/model/sprite-index';
import { counted } from '../../core/notice';
import { store } from '../state/store';
import { view } from '../state/view';
import { pages, placements } from './scene';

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
