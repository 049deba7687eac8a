import { join, relative, sep } from 'node:path';
import { expect } from 'vitest';
import { tempFolder } from '../../engine/testing/folders';
import { pattern, withMargin, writeFiles } from '../../engine/testing/pictures';
import { pack, SpriteyError, type InMemory, type PackOptions } from '../index';

export const ART = {
  'hero/walk_1.png': withMargin(pattern(6, 9, 1), 2, 1),
  'hero/walk_2.png': pattern(7, 5, 2),
  'ui/button.png': pattern(12, 4, 3),
};

/** The options that pack the folder "art" of a new working folder into "out/sheet". */
export function withArt(art: Parameters<typeof writeFiles>[1] = ART) {
  const cwd = tempFolder();
  writeFiles(`${cwd}/art`, art);
  return { cwd, inputs: ['art'], output: 'out/sheet' };
}

/** The options that export a new project of `ART`, whose outputs are current. */
export async function withProject(options: Partial<PackOptions> = {}) {
  const packing = withArt();
  await pack({ ...packing, save: 'game.spritey', ...options });
  return { cwd: packing.cwd, project: 'game.spritey' };
}

/** Paths as a report has them. */
export function pathsIn(cwd: string, ...names: string[]): string[] {
  return names.map((name) => join(cwd, name));
}

/** Files in memory, in the form that `filesIn` gives those on disk. */
export function byName(folder: string, { files }: InMemory): Map<string, Buffer> {
  return new Map(
    files.map(({ path, bytes }) => [relative(folder, path).replaceAll(sep, '/'), Buffer.from(bytes)]),
  );
}

export async function failureOf(call: Promise<unknown>): Promise<SpriteyError> {
  const error = await call.catch((error: unknown) => error);
  expect(error).toBeInstanceOf(SpriteyError);
  return error as SpriteyError;
}

export function codesOf({ notices }: Pick<SpriteyError, 'notices'>): string[] {
  return notices.map(({ severity, code }) => `${severity} ${code}`);
}
