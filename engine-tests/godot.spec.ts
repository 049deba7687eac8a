import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from '@playwright/test';
import { writeFiles } from '../src/engine/testing/pictures';
import { BOARD, expectBoard, place, PLAYED_CELLS, STILL_CELLS } from './support/cells';
import { exportScene } from './support/scene';

const PROJECT = `config_version=4

[display]
window/size/width=${BOARD.width}
window/size/height=${BOARD.height}

[importer_defaults]
texture={"flags/filter": false, "detect_3d": false}
`;

function godot(project: string, ...args: string[]): string {
  // Godot keeps its settings and caches with the project, not in the user's home.
  const home = `${project}/.home`;
  const env = {
    ...process.env,
    HOME: home,
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
    XDG_CACHE_HOME: home,
  };
  const drivers = ['--video-driver', 'GLES2', '--audio-driver', 'Dummy'];
  const options = { env, encoding: 'utf8', timeout: 100_000 } as const;
  const { stdout, stderr, error } = spawnSync('godot3', ['--path', project, ...drivers, ...args], options);
  if (error) throw error;
  return stdout + stderr;
}

test('Godot 3 draws AtlasTextures from several pages, and SpriteFrames with their durations', () => {
  const cells = place([...STILL_CELLS, ...PLAYED_CELLS]);
  const project = writeFiles(dirname(exportScene('godot3')), {
    'project.godot': PROJECT,
    'art/.gdignore': '',
    '.home/.gdignore': '',
    'cells.json': JSON.stringify(cells),
    'draw-board.gd': readFileSync(new URL('support/draw-board.gd', import.meta.url)),
  });
  // The editor imports the images. It may abort as it quits, so its files tell whether it worked.
  const imported = godot(project, '--editor', '--quit');
  expect(existsSync(`${project}/out/sheet-0.png.import`), imported).toBe(true);
  const drawn = godot(project, '--script', 'draw-board.gd');
  expect(existsSync(`${project}/board.png`), drawn).toBe(true);
  expectBoard(readFileSync(`${project}/board.png`), cells, { origin: 0.5, pivots: false });
});
