import { writeFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { Pacer } from './pacer';
import { loadProject } from './project-file';
import { tempFolder } from './testing/folders';

afterEach(() => vi.restoreAllMocks());

test('a cancel is heard while a project is parsed, before its fields are checked', async () => {
  const path = `${tempFolder()}/game.spritey`;
  writeFileSync(path, '{"version": 2, "sheets": [{"width": "wide"}]}');
  await expect(loadProject(path)).rejects.toThrow('width');

  const cancel = new AbortController();
  vi.spyOn(Pacer.prototype, 'due', 'get').mockImplementation(() => {
    setImmediate(() => cancel.abort('enough'));
    return true;
  });
  await expect(loadProject(path, cancel.signal)).rejects.toBe('enough');
});
