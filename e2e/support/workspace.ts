import { expect, type Locator } from '@playwright/test';
import { readPng, type Color } from '../../src/engine/testing/pictures';
import type { Editor } from './editor';

export function statusOf(editor: Pick<Editor, 'page'>): Locator {
  return editor.page.locator('sp-status-bar').getByRole('status');
}

export function dialogOf(editor: Editor): Locator {
  return editor.page.getByRole('dialog');
}

/** Waits until the sheet has this many sprites, all of them read and placed. */
export async function expectSprites(editor: Pick<Editor, 'page'>, count: number): Promise<void> {
  await expect(statusOf(editor)).toContainText(
    new RegExp(`(?<![\\d,])${count.toLocaleString('en')} sprites?,`),
    { timeout: 90_000 },
  );
  await expect(statusOf(editor)).toHaveAttribute('aria-busy', 'false');
}

/** Sets fields of the open dialog by their labels: text, a choice's label, or a checkbox's state. */
export async function fillDialog(
  editor: Editor,
  values: Record<string, string | number | boolean>,
): Promise<void> {
  for (const [label, value] of Object.entries(values)) {
    const field = dialogOf(editor).getByLabel(label, { exact: true });
    if (typeof value === 'boolean') await field.setChecked(value);
    else if (await field.evaluate((it) => it.tagName === 'SELECT'))
      await field.selectOption({ label: String(value) });
    else await field.fill(String(value));
  }
}

export async function newSheet(editor: Editor, values: Parameters<typeof fillDialog>[1] = {}): Promise<void> {
  await editor.menu('File', 'New…');
  await fillDialog(editor, values);
  await editor.button('OK').click();
  await expectSprites(editor, 0);
}

export async function setProperties(editor: Editor, values: Parameters<typeof fillDialog>[1]): Promise<void> {
  await editor.menu('Spritesheet', 'Properties…');
  await fillDialog(editor, values);
  await editor.button('Save').click();
  await expect(dialogOf(editor)).toHaveCount(0);
}

export async function addFolder(editor: Editor, folder: string): Promise<void> {
  await editor.willPick(folder);
  await editor.button('Add sprites').click();
}

export async function addFiles(editor: Editor, ...files: string[]): Promise<void> {
  await editor.willPick(...files);
  await editor.button('Add new sprite').click();
}

export async function exportTo(editor: Editor, path: string): Promise<void> {
  await editor.menu('File', 'Export…');
  await editor.willPick(path);
  await editor.button('Export').click();
}

/** A field of the properties view. */
export function propertyOf(editor: Editor, label: string): Locator {
  return editor.page.locator('sp-properties').getByLabel(label, { exact: true });
}

/** A row of the tree, by its subclass or by the last step of its class. */
export function treeRow(editor: Editor, name: string): Locator {
  return editor.page.getByRole('treeitem', { name, exact: true });
}

export function optionsOf(editor: Editor, list: string): Locator {
  return editor.page.getByRole('listbox', { name: list, exact: true }).getByRole('option');
}

export function showPanel(editor: Editor, name: 'Animation' | 'Problems' | 'History'): Promise<void> {
  return editor.page.getByRole('tab', { name }).click();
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
