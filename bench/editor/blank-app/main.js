// The least that Electron can do: one window of the editor's size, with one word to paint.
import { app, BrowserWindow, Menu } from 'electron';

Menu.setApplicationMenu(null);
void app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 800 }).loadFile('index.html'));
