import { join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll } from 'vitest';
import { makeTempFolder, removeTempFolder } from '../../testing/places';

export const OLD = { 'sheet-0.png': 'old 0', 'sheet-1.png': 'old 1', 'sheet.json': 'old data' };
export const NEW = { 'sheet.png': 'new page', 'parts/a.tres': 'new a', 'sheet.json': 'new data' };

/** Bundles `writing-child.ts` once for the calling test file. The result gives its path. */
export function useWritingChild() {
  let folder: string;
  const path = () => join(folder, 'child.mjs');
  beforeAll(async () => {
    folder = makeTempFolder();
    const entryPoints = [join(import.meta.dirname, 'writing-child.ts')];
    await build({ entryPoints, outfile: path(), bundle: true, platform: 'node', format: 'esm' });
  });
  afterAll(() => removeTempFolder(folder));
  return path;
}
