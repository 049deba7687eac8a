import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import * as z from 'zod';
import { CHANNELS, type DroppedPath } from '../core/ipc/bridge';
import { attempt } from '../core/ipc/outcome';
import { SHELL_VERBS } from '../core/ipc/shell-verbs';
import { dispatch, validated } from '../core/ipc/verb';
import { inputError } from '../core/notice';
import { fromNativePath } from '../engine/files/native-path';
import { PAGE_URL } from './app-scheme';
import { isFolder } from './launch-files';
import { SHELL_HANDLERS } from './shell-handlers';
import type { EditorWindow } from './windows/editor-window';
import type { Windows } from './windows/windows';

function senderOf({ sender, senderFrame }: IpcMainInvokeEvent, windows: Windows): EditorWindow {
  const window = windows.all.find(({ native }) => native.webContents === sender);
  if (window && senderFrame?.parent === null && senderFrame.url.split('#')[0] === PAGE_URL) return window;
  throw inputError('invalid-message', 'Refused a request that did not come from the editor.');
}

async function grantDropped(window: EditorWindow, dropped: unknown): Promise<DroppedPath[]> {
  const paths = validated(z.array(z.string()), dropped, 'dropped').map((path) => fromNativePath(path));
  await window.grantChosen(paths);
  return Promise.all(paths.map(async (path) => ({ path, isFolder: await isFolder(path) })));
}

export function answerRenderers(windows: Windows): void {
  ipcMain.handle(CHANNELS.call, (event, verb: unknown, input: unknown) =>
    attempt(() =>
      dispatch(SHELL_VERBS, SHELL_HANDLERS, { verb, input }, { windows, window: senderOf(event, windows) }),
    ),
  );
  ipcMain.handle(CHANNELS.dropped, (event, paths: unknown) =>
    attempt(() => grantDropped(senderOf(event, windows), paths)),
  );
}
