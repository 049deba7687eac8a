import { expect, test } from 'vitest';
import { pattern, writeFiles } from '../../engine/testing/pictures';
import { removeSprites } from '../edits/remove-sprites';
import { renameClass } from '../edits/rename';
import { arrangeNow } from '../layout/layout-state';
import { invalidate } from '../sources/table-updates';
import { settle, settleLive } from './settle';
import { images, Workbench } from './testing/workbench';

test.each([
  ['a removal', (sheet) => removeSprites(sheet, [sheet.sprites[0].id])],
  ['a rename', (sheet) => renameClass(sheet, 'art', 'renamed')],
])('%s in any pause of settling is kept, and is settled too', async (_, change) => {
  const bench = await Workbench.linked(images('art/a.png', 'art/b.png', 'art/c.png'));
  writeFiles(bench.root, { 'art/b.png': pattern(30, 20) });
  const start = {
    sheet: arrangeNow(bench.sheet),
    rules: bench.rules,
    table: invalidate(bench.table, [bench.path('art')]),
  };
  const edited = ({ sheet, rules, table }) => {
    const result = change(sheet);
    return { sheet: result.sheet ?? result, rules, table };
  };
  const expected = await settle(edited(start), bench.engine);

  const settleEditing = async (editAt?) => {
    let [draft, pauses] = [start, 0];
    const giveWay = async () => {
      if (++pauses === editAt) draft = edited(draft);
    };
    await settleLive({ current: () => draft, amend: (next) => (draft = next), giveWay }, bench.engine);
    return { sheet: draft.sheet, pauses };
  };
  const { pauses } = await settleEditing();
  expect(pauses).toBeGreaterThan(4);
  for (let at = 1; at <= pauses; at++) expect((await settleEditing(at)).sheet).toEqual(expected.sheet);
});
