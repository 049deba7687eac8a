import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readTree, scratchFolder } from './files/testing/scratch';
import { loadProject } from './project-file';
import { saveProject } from './testing/save-project';

const TEXT = readFileSync(new URL('../core/project/fixtures/version-2.spritey', import.meta.url), 'utf8');

test('a project that Notepad saved as UTF-16 opens, and is saved as plain UTF-8', async () => {
  const folder = scratchFolder({
    'a.spritey': Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`, 'utf16le'),
  });
  const { project, table } = await loadProject(`${folder}/a.spritey`);
  await saveProject(`${folder}/a.spritey`, project, table);
  expect(readTree(folder)).toEqual({ 'a.spritey': TEXT });
});

test('a project that is saved to another folder still points at its sources', async () => {
  const folder = scratchFolder({ 'a.spritey': TEXT });
  const draft = await loadProject(`${folder}/a.spritey`);
  await saveProject(`${folder}/sub/b.spritey`, draft.project, draft.table);
  expect(readTree(folder)['sub/b.spritey']).toContain('"source":"../art/hero.aseprite"');
  expect(await loadProject(`${folder}/sub/b.spritey`)).toEqual(draft);
});
