import { computed } from '@preact/signals-core';
import type { Sheet } from '../../core/model/sheet';
import type { ResolvedSprite } from '../../core/resolve/resolved-sheet';
import { store } from '../state/window';

let last: ResolvedSprite | undefined;

/** The one selected sprite. While its image is measured again the old one stays, so no editor loses the focus. */
export const inspected = computed((): ResolvedSprite | undefined => {
  const found = store.soleSprite && store.resolved.byId(store.soleSprite.id);
  const isAwaited = found?.isUnmeasured && last?.sprite.id === found.sprite.id;
  return (last = isAwaited ? { ...found, image: last?.image } : found);
});

let run = 0;

/** A click, Tab or Enter ends a run of small edits. */
export function watchEditRuns(): void {
  window.addEventListener('pointerdown', () => run++, true);
  window.addEventListener('keydown', ({ key }) => (key === 'Tab' || key === 'Enter') && run++, true);
}

/** For a handle's arrow keys, which edit at every stroke: one run of them on one value is one undo step. */
export function editInRun(label: string, subject: string, change: (sheet: Sheet) => Sheet): void {
  store.edit(label, change, `${label} ${subject} ${run}`);
}
