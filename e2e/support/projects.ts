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

/** The sheet in a project file, as it is written: by `writeProject` in version 1, or since by the editor. */
export function readSheet(path: string) {
  const project = JSON.parse(readFileSync(path, 'utf8'));
  return project.version === 1 ? project : project.sheets[0];
}
