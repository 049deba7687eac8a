import { suggestAnimations } from '../../core/animations/suggestions';
import { acceptAnimations } from '../../core/edits/animations';
import type { OpenRequest } from '../../core/ipc/shell-verbs';
import { DEFAULT_TARGET } from '../../core/model/export-target';
import { createSheet, FITTED_SETTINGS } from '../../core/model/sheet';
import { importPaths } from '../../core/pipeline/import-paths';
import { EMPTY_TABLE } from '../../core/sources/source-table';
import { openImages } from '../sprites/import-sprites';
import { engine, messages, store, tasks } from '../state/window';
import { project } from './window-project';

async function loadProject(path: string): Promise<void> {
  project.show(await tasks.run('Opening', () => engine.call('openProject', path), 'none'), 'Open project');
}

async function openSample(folder: string): Promise<void> {
  const empty = { sheet: createSheet({ ...FITTED_SETTINGS, name: 'Sample' }), table: EMPTY_TABLE };
  const { sheet, table } = await tasks.run('Importing', (task) =>
    importPaths(empty, { folders: [folder], files: [] }, engine, task),
  );
  project.show({ sheet: acceptAnimations(sheet, suggestAnimations(sheet)), table }, 'Open sample');
}

async function carryOut(request: OpenRequest, sampleFolder: string): Promise<void> {
  switch (request.kind) {
    case 'project':
      return loadProject(request.path);
    case 'new': {
      const sheet = { ...createSheet(request.settings), targets: [{ ...DEFAULT_TARGET, ...request.target }] };
      return project.show({ sheet, table: EMPTY_TABLE }, 'New sheet');
    }
    case 'sample':
      return openSample(sampleFolder);
    case 'images':
      return openImages(request);
    case 'atlas':
      return openAtlas(request.path);
    case 'backup':
      return project.show(await engine.call('restoreBackup', undefined), 'Restore unsaved work', false);
  }
}

/** Opens in this window what the main process has chosen it for. */
export async function openHere(request: OpenRequest, sampleFolder: string): Promise<void> {
  project.isOpening.value = true;
  try {
    await carryOut(request, sampleFolder);
  } finally {
    project.isOpening.value = false;
  }
}

/** For the empty workspace: a new sheet with the frames of an atlas where they were. */
async function openAtlas(path: string): Promise<void> {
  const { sheet, notices } = await tasks.run('Opening the atlas', (task) =>
    engine.call('openAtlas', path, task),
  );
  store.open({ sheet, table: EMPTY_TABLE }, 'Open atlas', true);
  messages.report(notices);
}
