import { changeSettings, type SettingsChange } from '../../src/core/edits/sheet-settings';
import type { Point } from '../../src/core/geometry';
import { placementsOf } from '../../src/core/model/placed-sprites';
import { withPlacements, type Placement } from '../../src/core/model/placements';
import { createProject } from '../../src/core/model/project';
import { createSheet, type Sheet } from '../../src/core/model/sheet';
import { importPaths } from '../../src/core/pipeline/import-paths';
import { settle } from '../../src/core/pipeline/settle';
import type { Pixels } from '../../src/core/pixels/pixels';
import { newDraft } from '../../src/core/resolve/draft';
import { Engine } from '../../src/engine/engine';
import { writeFiles } from '../../src/engine/testing/pictures';
import { saveProject } from '../../src/engine/testing/save-project';

export interface SpriteSetup extends Partial<Pick<Placement, 'x' | 'y' | 'page' | 'rotated'>> {
  image: Pixels;
  pinned?: boolean;
  pivot?: Point;
}

/** Writes the files into "art" in `folder`, and imports that into an empty sheet. */
export async function arrangedArt(folder: string, files: Record<string, Pixels>, sheet: Sheet) {
  const engine = new Engine();
  const request = { folders: [writeFiles(`${folder}/art`, files)], files: [] };
  return settle(await importPaths(newDraft(sheet), request, engine), engine);
}

/** Writes a project whose sprites, of class "art", lie where they are told to or else where arranging puts them. */
export async function writePlacedProject(
  folder: string,
  setups: Record<string, SpriteSetup>,
  settings: SettingsChange = {},
): Promise<string> {
  const files = Object.entries(setups).map(([name, { image }]) => [`${name}.png`, image]);
  const empty = changeSettings(createSheet({ width: 256, height: 192 }), { ...settings, autoArrange: true });
  const { sheet, table } = await arrangedArt(folder, Object.fromEntries(files), empty);
  const placed = placementsOf(sheet).map((placement, index) => {
    const { image, pinned, pivot, ...place } = setups[sheet.sprites[index].subclass];
    return placement && { ...placement, ...place };
  });
  const arranged: Sheet = {
    ...sheet,
    autoArrange: settings.autoArrange ?? false,
    placements: withPlacements(sheet.placements, placed.entries()),
    sprites: sheet.sprites.map((sprite) => {
      const { pinned, pivot } = setups[sprite.subclass];
      return { ...sprite, ...(pinned && { pinned }), ...(pivot && { pivot }) };
    }),
  };
  const path = `${folder}/sheet.spritey`;
  await saveProject(path, createProject(arranged), table);
  return path;
}
