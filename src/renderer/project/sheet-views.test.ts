import { batch, signal } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { addSheet } from '../../core/sheets/sheet-list';
import { selectOnly } from '../../core/history/selection';
import { firstSheet } from '../../core/model/project';
import { unarrangedDraft } from '../testing/sheets';
import { TestWindow } from '../testing/test-window';
import { SheetViews, type Outlook } from './sheet-views';

const FRESH: Outlook = { page: 0, folded: [] };
const CLOSE: Outlook = { page: 1, spot: { x: 5, y: 6, zoom: 8 }, folded: ['hero'] };

/** A saved project with the sheets "hero" and "ui". */
async function twoSheets() {
  const window = await TestWindow.saved();
  const { store, project } = window;
  const other = firstSheet((await unarrangedDraft(window.root, 'ui', 2)).project);
  store.editProject('Add sheet', (it) => addSheet(it, other));
  await window.saver.save();
  const outlook = signal(FRESH);
  const views = new SheetViews(project);
  views.start({ outlook: () => outlook.value, show: (it) => void (outlook.value = it) });
  const reopen = async () => project.show(await window.engine.call('openProject', window.path), 'Open');
  const seen = () => [store.sheet.name, outlook.value, [...store.selection.ids]];
  return { window, store, views, outlook, reopen, seen };
}

test('each sheet keeps its view, but for a selection that comes with the switch', async () => {
  const { store, outlook, seen } = await twoSheets();
  const [hero, ui] = store.sheets;
  const [first, second] = hero.sprites.map(({ id }) => id);
  outlook.value = CLOSE;
  store.select(selectOnly([first]));
  store.showSheet(ui.id);
  expect(seen()).toEqual(['ui', FRESH, []]);
  store.showSheet(hero.id);
  expect(seen()).toEqual(['hero', CLOSE, [first]]);
  store.showSheet(ui.id);
  batch(() => {
    store.showSheet(hero.id);
    store.select(selectOnly([second]));
  });
  expect(seen()).toEqual(['hero', CLOSE, [second]]);
});

test('a reload keeps the shown sheet and its view, and another project starts afresh', async () => {
  const { window, store, views, outlook, reopen, seen } = await twoSheets();
  store.showSheet(store.sheets[1].id);
  outlook.value = CLOSE;
  await reopen();
  expect(seen()).toEqual(['ui', CLOSE, []]);
  expect(window.isModified).toBe(false);
  await window.open();
  expect([seen(), views.kept]).toEqual([['hero', FRESH, []], undefined]);
});

test('sheets and sprites that are gone since the view was kept are passed over', async () => {
  const { window, store, views, reopen, seen } = await twoSheets();
  const { id } = store.sheets[1].sprites[0];
  views.expect(window.path, [
    { name: 'gone', ...FRESH, selected: [] },
    { name: 'ui', ...CLOSE, selected: ['gone', id] },
  ]);
  await reopen();
  expect(seen()).toEqual(['ui', CLOSE, [id]]);
  expect(views.kept.view.map(({ name }) => name)).toEqual(['ui']);
});
