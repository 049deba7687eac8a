import { exportAtlas } from '../../../core/export/export-atlas';
import { sheetOfAtlas } from '../../../core/importing/add-atlas';
import { DEFAULT_TARGET } from '../../../core/model/export-target';
import { settle } from '../../../core/pipeline/settle';
import { findProblems } from '../../../core/problems/find-problems';
import { newDraft } from '../../../core/resolve/draft';
import { resolve } from '../../../core/resolve/resolved-sheet';
import { Engine } from '../../engine';
import { withMargin } from '../../testing/pictures';
import { openAtlas } from '../open-atlas';

/** Opens a data file as the editor does, and tells what an export of the sheet would hold. */
export async function reopen(path: string, target = DEFAULT_TARGET) {
  const engine = new Engine();
  const opened = await openAtlas(path);
  const { sheet, notices } = sheetOfAtlas(opened);
  const draft = await settle(newDraft(sheet), engine);
  const resolved = resolve(draft);
  const pixels = new Map(
    resolved.sprites.map(({ sprite, image: { hash, box, width, height } }) => [
      sprite.exportName,
      withMargin(engine.pixelsOf(hash), box.x, box.y, width - box.x - box.width, height - box.y - box.height),
    ]),
  );
  const problems = findProblems(resolved, []);
  return { ...draft, engine, opened, notices, problems, pixels, atlas: exportAtlas(resolved, target) };
}

export function starlingXml(image: string, ...frames: string[]) {
  return `<TextureAtlas imagePath="${image}">\n${frames.map((frame) => `  <SubTexture ${frame}/>\n`).join('')}</TextureAtlas>\n`;
}

export function jsonFrame(x: number, y: number, w: number, h: number, more = {}) {
  return { frame: { x, y, w, h }, ...more };
}

export function jsonAtlas(frames: Record<string, object>, meta = {}) {
  return JSON.stringify({ frames, meta: { image: 'sheet.png', ...meta } }, null, 1);
}
