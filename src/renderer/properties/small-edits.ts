import type { Sheet } from '../../core/model/sheet';
import { store } from '../state/store';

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
