import { moveToPage } from '../../core/edits/move-to-page';
import { moveSprites } from '../../core/edits/place-sprites';
import type { Point } from '../../core/geometry';
import { counted } from '../../core/notice';
import { runCommand } from '../commands/registry';
import { messages, store } from '../state/window';
import { camera } from './camera';
import { memberIds, movablePieces } from './scene';

export function explainAutoArrange(): void {
  const turnOff = (): void => {
    if (store.sheet.autoArrange) runCommand('sheet.auto-arrange');
  };
  messages.show({
    kind: 'info',
    text: 'Auto-arrange is placing the sprites. Only pinned ones can be moved by hand.',
    actions: [
      { label: 'Pin', run: (): void => runCommand('sprites.pin') },
      { label: 'Turn Off Auto-arrange', run: turnOff },
    ],
  });
}

/** Moves the selected sprites of this page. Edits with one `mergeKey` in a row are one undo step. */
export function moveSelection(by: Point, mergeKey?: string): void {
  const ids = memberIds(movablePieces.value);
  camera.isAutomatic = false;
  const label = `${mergeKey ? 'Nudge' : 'Move'} ${counted(ids.length, 'sprite')}`;
  store.edit(label, (sheet) => moveSprites(sheet, ids, by), mergeKey);
}

/** The sprites are selected afresh, so that the canvas follows them there. */
export function sendSelectionToPage(page: number): void {
  const { ids } = store.selection;
  store.edit(`Move to page ${page + 1}`, (sheet) => ({
    sheet: moveToPage(store.resolved.with(sheet), ids, page),
    select: [...ids],
  }));
}
