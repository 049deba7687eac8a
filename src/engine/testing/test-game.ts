import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { changeSettings, type SettingsChange } from '../../core/edits/sheet-settings';
import { setTargets } from '../../core/export/fit-format';
import { DEFAULT_TARGET, type ExportTarget } from '../../core/model/export-target';
import { createProject, firstSheet, withSheet, type Project } from '../../core/model/project';
import { createSheet, type Sheet } from '../../core/model/sheet';
import { InputError } from '../../core/notice';
import { importPaths } from '../../core/pipeline/import-paths';
import { settle } from '../../core/pipeline/settle';
import { draftOf, newDraft } from '../../core/resolve/draft';
import { resolve, type ResolvedSheet } from '../../core/resolve/resolved-sheet';
import { EMPTY_TABLE } from '../../core/sources/source-table';
import { Engine } from '../engine';
import { exportProject } from '../export/export-project';
import type { ExportOptions } from '../export/export-sheet';
import { foreseeProblems } from '../export/foresee-problems';
import { readFrames } from './exported-sheet';
import { filesIn, tempFolder } from './folders';
import { writeFiles } from './pictures';

/** A project of one sheet, made from the folder "art", that is edited as in the editor and exported to "out/sheet". */
export class TestGame {
  readonly folder = tempFolder();
  readonly engine = new Engine();
  project = createProject();
  table = EMPTY_TABLE;

  static async of(files: Parameters<typeof writeFiles>[1], settings: SettingsChange = {}): Promise<TestGame> {
    const game = new TestGame();
    const empty = newDraft(changeSettings(createSheet({ shrinkToFit: true }), settings));
    const request = { folders: [writeFiles(`${game.folder}/art`, files)], files: [] };
    const { sheet, table } = await importPaths(empty, request, game.engine);
    game.table = table;
    return game.become(createProject(sheet));
  }

  get resolved(): ResolvedSheet {
    return resolve(draftOf(this));
  }

  /** The exported files, without the manifest. */
  get files(): string[] {
    return [...filesIn(`${this.folder}/out`).keys()].filter((name) => !name.startsWith('.'));
  }

  idOf(name: string): string {
    return firstSheet(this.project).sprites.find(({ subclass }) => subclass === name)!.id;
  }

  async become(project: Project): Promise<this> {
    const { sheet, table } = await settle(draftOf({ project, table: this.table }), this.engine);
    this.project = withSheet(project, sheet);
    this.table = table;
    return this;
  }

  edit(change: (sheet: Sheet) => Sheet): Promise<this> {
    return this.become(withSheet(this.project, change(firstSheet(this.project))));
  }

  setTargets(...targets: Partial<ExportTarget>[]): Promise<this> {
    const whole = targets.map((it) => ({ ...DEFAULT_TARGET, path: `${this.folder}/out/sheet`, ...it }));
    return this.become(setTargets(this.project, whole, (sheet) => draftOf(this, sheet)));
  }

  export(options?: ExportOptions) {
    return exportProject({ project: this.project, table: EMPTY_TABLE }, this.engine, options);
  }

  /** The first error of an export that must fail. */
  async refusal(options?: ExportOptions) {
    const error = await this.export(options).catch((error: unknown) => error);
    expect(error).toBeInstanceOf(InputError);
    return (error as InputError).notices[0];
  }

  foresee() {
    return foreseeProblems(this.resolved, this.project.targets, this.engine);
  }

  frames(name: string) {
    return readFrames(`${this.folder}/out/${name}.json`);
  }

  text(name: string): string {
    return readFileSync(`${this.folder}/out/${name}`, 'utf8');
  }
}
