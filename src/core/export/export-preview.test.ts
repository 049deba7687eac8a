import { expect, test } from 'vitest';
import { DEFAULT_TARGET, type ExportTarget } from '../model/export-target';
import { images, Workbench } from '../pipeline/testing/workbench';
import { previewExport, targetPathOf } from './export-preview';

test.each([
  ['/out/sheet.PNG', '/out/sheet'],
  ['/out/sheet.json', '/out/sheet'],
  ['/out/sheet.v2', '/out/sheet.v2'],
])('choosing %s exports to %s', (picked, path) => {
  expect(targetPathOf(picked, DEFAULT_TARGET)).toBe(path);
});

test('the preview names the files of every scale, and tells of what would stop the export', async () => {
  const bench = await Workbench.linked(images('art/a/x.png', 'art/b/x.png'));
  const preview = (target: Partial<ExportTarget>) =>
    previewExport(bench.resolved, { ...DEFAULT_TARGET, path: '/out/s', ...target });
  const { files } = preview({ format: 'godot4', variants: [{ scale: 2 }, { scale: 0.5 }] });
  expect(files.map(({ name }) => name)).toEqual([
    's@2x.png',
    's@2x.sprites/',
    's@0.5x.png',
    's@0.5x.sprites/',
  ]);
  expect(preview({ nameTemplate: '{subclass}' }).notices).toMatchObject([{ code: 'name-clash' }]);
  expect(preview({ format: 'template', template: '/t/run.sh' }).notices).toMatchObject([
    { code: 'template-type' },
  ]);
});
