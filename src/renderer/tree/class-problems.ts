import { computed } from '@preact/signals-core';
import { spriteById } from '../../core/model/sprite-index';
import type { Notice } from '../../core/notice';
import { parentClass } from '../../core/tree/class-tree';
import { problemsBySprite } from '../state/problems';
import { store } from '../state/store';

/** The worst problem at or below each class, so that collapsing one hides nothing. */
export const problemsByClass = computed((): ReadonlyMap<string, Notice> => {
  const worst = new Map<string, Notice>();
  for (const [id, problem] of problemsBySprite.value) {
    let path = spriteById(store, id)?.className ?? '';
    for (; path !== '' && !worst.has(path); path = parentClass(path)) worst.set(path, problem);
  }
  return worst;
});
