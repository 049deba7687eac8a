import { readFileSync } from 'node:fs';
import { writeFiles } from '../../src/engine/testing/pictures';
import { writeSprites } from './test';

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
