import { join } from 'node:path';
import { BrowserWindow, Menu, nativeTheme, screen, type Rectangle } from 'electron';
import { clamp, overlaps } from '../../core/geometry';
import { assetPath } from '../storage/folders';
import type { Settings } from '../storage/settings';

const FIRST_SIZE = { width: 1360, height: 860 };
const LEAST_SIZE = { width: 900, height: 560 };
const CASCADE = 28;

/** The remembered place, brought back onto a screen that is still there. */
function boundsFor(wanted: Rectangle | undefined): Partial<Rectangle> {
  const display = screen.getAllDisplays().find(({ workArea }) => wanted && overlaps(workArea, wanted));
  const area = (display ?? screen.getPrimaryDisplay()).workArea;
  const width = clamp((wanted ?? FIRST_SIZE).width, LEAST_SIZE.width, area.width);
  const height = clamp((wanted ?? FIRST_SIZE).height, LEAST_SIZE.height, area.height);
  if (!wanted || !display) return { width, height };
  const x = clamp(wanted.x, area.x, area.x + area.width - width);
  const y = clamp(wanted.y, area.y, area.y + area.height - height);
  return { x, y, width, height };
}

function offerTextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_event, { isEditable, selectionText, editFlags }) => {
    if (!isEditable && selectionText === '') return;
    Menu.buildFromTemplate([
      { role: 'cut', enabled: editFlags.canCut },
      { role: 'copy', enabled: editFlags.canCopy },
      { role: 'paste', enabled: editFlags.canPaste },
    ]).popup({ window });
  });
}

/** A sandboxed window, a step away from `beside` or else where the last one was closed. */
export function createNativeWindow(settings: Settings, beside?: BrowserWindow): BrowserWindow {
  const near = beside?.getNormalBounds();
  const remembered = settings.values.window;
  const window = new BrowserWindow({
    ...boundsFor(near ? { ...near, x: near.x + CASCADE, y: near.y + CASCADE } : remembered),
    minWidth: LEAST_SIZE.width,
    minHeight: LEAST_SIZE.height,
    title: 'Spritey',
    // The full-size icon would have to be decoded before the window could open.
    icon: process.platform === 'linux' ? assetPath('window-icon.png') : undefined,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#202127' : '#fbfbfc',
    webPreferences: {
      preload: join(import.meta.dirname, 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // The window has to follow its folders and back up its work while the artist is in another program.
      backgroundThrottling: false,
    },
  });
  if (!beside && remembered?.maximized) window.maximize();
  window.on('page-title-updated', (event) => event.preventDefault());
  window.on('close', () =>
    settings.update({ window: { ...window.getNormalBounds(), maximized: window.isMaximized() } }),
  );
  offerTextMenu(window);
  return window;
}
