import { changeSettings } from '../../core/edits/sheet-settings';
import { createProject } from '../../core/model/project';
import { createSheet, spriteLabel, type LinkedFolder } from '../../core/model/sheet';
import { linkFolders } from '../../core/pipeline/link-folders';
import { EMPTY_TABLE } from '../../core/sources/source-table';
import { pattern, writeFiles } from '../../engine/testing/pictures';
import { SheetEdits } from '../sheets/sheet-edits';
import { TestWindow } from './test-window';

/** A window on a folder "art", for tests of projects with several sheets. */
export class GameWindow extends TestWindow {
  readonly art = `${this.root}/art`;
  readonly edits = new SheetEdits(this.store, this.messages);
  #seed = 0;

  /** One settled sheet, "art", that links the folder. */
  static async linking(files: string[], options: Partial<LinkedFolder> = {}) {
    const window = new GameWindow();
    window.draw(...files);
    const empty = changeSettings(createSheet({ name: 'art', width: 128, height: 128 }), {
      packing: { effort: 'fast' },
    });
    const project = createProject(linkFolders(empty, [window.art], options));
    window.project.show({ project, table: EMPTY_TABLE }, 'New sheet');
    await window.settler.whenSettled();
    return window;
  }

  /** A settled sheet for each subfolder. */
  static async perFolder(files: string[]) {
    const window = await GameWindow.linking(files);
    window.edits.offerSheetPerFolder();
    await window.press('Make a Sheet of Each Folder');
    await window.settler.whenSettled();
    window.engine.calls.length = 0;
    return window;
  }

  /** Writes a new picture to each of these files below "art", and gives their paths. */
  draw(...files: string[]) {
    writeFiles(this.art, Object.fromEntries(files.map((file) => [file, pattern(8, 8, ++this.#seed)])));
    return files.map((file) => `${this.art}/${file}`);
  }

  sheet(name: string) {
    return this.store.sheets.find((sheet) => sheet.name === name);
  }

  show(name: string) {
    this.store.showSheet(this.sheet(name).id);
  }

  /** Selects the shown sheet's sprites whose "class/subclass" starts so, and gives their ids. */
  select(start: string) {
    const ids = this.store.sprites.filter((it) => spriteLabel(it).startsWith(start)).map(({ id }) => id);
    this.store.select({ ids: new Set(ids) });
    return ids;
  }

  /** The sprites of each sheet, once all are settled. */
  async contents() {
    await this.settler.whenSettled();
    return Object.fromEntries(this.store.sheets.map((it) => [it.name, it.sprites.map(spriteLabel).sort()]));
  }
}
