import type { SettingsChange } from '../../src/core/edits/sheet-settings';
import { BLUE, GREEN, picture, RED } from '../../src/engine/testing/pictures';
import { Canvas } from '../support/canvas';
import type { Editor } from '../support/editor';
import { writePlacedProject, type SpriteSetup } from '../support/placed-project';

/** Three plain sprites, well apart on a page of 256×192. */
export const THREE = {
  red: { image: picture(32, 32, RED), x: 20, y: 20 },
  green: { image: picture(24, 16, GREEN), x: 120, y: 70 },
  blue: { image: picture(16, 24, BLUE), x: 190, y: 130 },
};

export async function openScene(
  { folder, launch }: { folder: string; launch: (options: { args: string[] }) => Promise<Editor> },
  sprites: Record<string, SpriteSetup>,
  settings?: SettingsChange,
  switches: string[] = [],
) {
  const path = await writePlacedProject(folder, sprites, settings);
  const editor = await launch({ args: [...switches, path] });
  const canvas = new Canvas(editor);
  await canvas.surface.waitFor();
  await canvas.ready();
  const { page } = editor;
  // The display's own pointer may lie over a sprite, whose label would then cover others.
  await page.mouse.move(1, 1);
  return {
    path,
    editor,
    canvas,
    page,
    mouse: page.mouse,
    keyboard: page.keyboard,
    places: () => canvas.savedPlaces(path),
  };
}
