// The model's share of an edit. It imports TypeScript, so two-sheets.js bundles it first.
import { moveSprites } from '../../src/core/edits/place-sprites';
import { changeSettings } from '../../src/core/edits/sheet-settings';
import { settle } from '../../src/core/pipeline/settle';
import { findProblems } from '../../src/core/problems/find-problems';
import { draftOf } from '../../src/core/resolve/draft';
import { piecesOnPage } from '../../src/core/resolve/pieces';
import { resolve } from '../../src/core/resolve/resolved-sheet';
import { Engine } from '../../src/engine/engine';
import { loadProject } from '../../src/engine/project-file';

/** Opens a project, and returns a function that moves a sprite and works out all that the editor then shows. */
export async function openForMoves(path) {
  const engine = new Engine();
  const opened = await loadProject(path);
  const draft = draftOf(opened);
  const sheet = changeSettings(draft.sheet, { autoArrange: false });
  let resolved = resolve(await settle({ ...draft, sheet }, engine));
  let step = 1;
  return async () => {
    step = -step;
    const moved = moveSprites(resolved.sheet, [sheet.sprites[0].id], { x: step, y: 0 });
    resolved = resolve(await settle(resolved.with(moved), engine));
    findProblems(resolved, opened.project.targets);
    piecesOnPage(resolved.sprites, 0);
  };
}
