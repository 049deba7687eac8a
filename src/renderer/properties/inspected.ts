import { computed } from '@preact/signals-core';
import type { Sprite, Sheet } from '../../core/model/sheet';
import { spriteIndex } from '../../core/model/sprite-index';
import type { ImageFacts } from '../../core/sources/source-table';
import { imageFaults, sourceFrameOf, spriteImages } from '../../core/sources/sprite-images';
import { store } from '../state/window';

export interface Inspected {
  readonly sprite: Sprite;
  readonly index: number;
  /** Undefined when its source is missing or unreadable. */
  readonly image: ImageFacts | undefined;
}

let last: Inspected | undefined;

/** The one selected sprite. While its image is measured again the old one stays, so no editor loses the focus. */
export const inspected = computed((): Inspected | undefined => {
  const { soleSprite: sprite, sheet, table } = store;
  if (!sprite) return (last = undefined);
  const index = spriteIndex(sheet).get(sprite.id) ?? -1;
  const isOnItsWay = sourceFrameOf(sprite, table) && !imageFaults(sheet, table).has(index);
  const standIn = isOnItsWay && last?.sprite.id === sprite.id ? last.image : undefined;
  return (last = { sprite, index, image: spriteImages(sheet, table)[index] ?? standIn });
});

let run = 0;

/** A click, Tab or Enter ends a run of small edits. */
export function watchEditRuns(): void {
  window.addEventListener('pointerdown', () => run++, true);
  window.addEventListener('keydown', ({ key }) => (key === 'Tab' || key === 'Enter') && run++, true);
}

/** For typing and arrow keys, which edit at every stroke: one run of them on one value is one undo step. */
export function editInRun(label: string, subject: string, change: (sheet: Sheet) => Sheet): void {
  store.edit(label, change, `${label} ${subject} ${run}`);
}
