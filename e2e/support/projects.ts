import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { readPng, writeFiles, type Color } from '../../src/engine/testing/pictures';
import { expect, writeSprites, type Editor } from './test';

/** A project in `folder` that links a folder "art" with three sprites. Returns its path. */
export function writeProject(folder: string, name = 'game', fields: object = {}): string {
  writeSprites(`${folder}/art`, ['hero/a.png', 'hero/b.png', 'items/c.png']);
  const project = { version: 1, name, width: 256, height: 256, folders: [{ path: 'art' }], ...fields };
  writeFiles(folder, { [`${name}.spritey`]: JSON.stringify(project, undefined, 2) });
  return `${folder}/${name}.spritey`;
}

export function readProject(path: string) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

export function expectTitle(editor: Editor, title: string): Promise<void> {
  return expect.poll(() => editor.title()).toBe(title);
}

export function snapBox(editor: Editor): Locator {
  return editor.page.getByRole('checkbox', { name: 'Snap to sprites' });
}

export function message(editor: Editor, text: string | RegExp): Locator {
  return editor.page.getByRole('alert').filter({ hasText: text });
}

export async function answer(editor: Editor, question: string | RegExp, choice: string): Promise<void> {
  const dialog = editor.page.getByRole('dialog', { name: question });
  const button = dialog.getByRole('button', { name: choice, exact: true });
  await expect(button).toBeVisible();
  // The answer may close the window before Playwright hears that the click is done.
  await button.click().catch((error) => expect(String(error)).toContain('has been closed'));
}

/** Whether the window shows a patch of exactly this colour. */
export async function showsColor({ page }: Pick<Editor, 'page'>, color: Color): Promise<boolean> {
  const { data } = readPng(await page.screenshot());
  const wanted = new Uint32Array(Uint8Array.from(color).buffer)[0];
  return new Uint32Array(data.buffer).filter((pixel) => pixel === wanted).length > 100;
}
