import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { apngFile } from '../../../engine/decode/testing/png-files';
import { Engine } from '../../../engine/engine';
import { tempFolder } from '../../../engine/testing/folders';
import { pattern, writeFiles } from '../../../engine/testing/pictures';
import type { EditResult } from '../../edits/edit';
import { changeSettings, type SettingsChange } from '../../edits/sheet-settings';
import { amend, currentStep, jumpTo, record, startHistory } from '../../history/history';
import { NO_SELECTION } from '../../history/selection';
import { placementsOf } from '../../model/placed-sprites';
import { createProject, firstSheet, withSheet, type Project } from '../../model/project';
import { createSheet, spriteLabel, type Sheet } from '../../model/sheet';
import type { Notice } from '../../notice';
import { findProblems } from '../../problems/find-problems';
import { parseProject } from '../../project/parse-project';
import { serializeProject } from '../../project/serialize-project';
import { draftOf } from '../../resolve/draft';
import { resolve } from '../../resolve/resolved-sheet';
import { EMPTY_TABLE } from '../../sources/source-table';
import { invalidate, invalidateReturning } from '../../sources/table-updates';
import { importPaths } from '../import-paths';
import { settle } from '../settle';

type Files = Parameters<typeof writeFiles>[1];

/** A small picture for each name, no two alike. */
export function images(...names: string[]) {
  return Object.fromEntries(names.map((name, at) => [name, pattern(8 + at, 8, at)]));
}

/** An animated PNG with a frame for each seed. */
export function animatedFile(...seeds: number[]) {
  return apngFile(
    6,
    seeds.map((seed) => ({ rgba: [...pattern(6, 1, seed).data], delay: 100 })),
  );
}

/** A sheet with its history over real files and the real engine, driven as the editor drives it. */
export class Workbench {
  readonly root = tempFolder();
  readonly engine = new Engine();
  history;
  table = EMPTY_TABLE;
  /** Those of the last action. */
  notices: Notice[] = [];

  constructor(files: Files, settings: SettingsChange = {}) {
    writeFiles(this.root, files);
    const small = createSheet({ width: 128, height: 128 });
    const sheet = changeSettings(small, { ...settings, packing: { effort: 'fast', ...settings.packing } });
    this.history = startHistory(createProject(sheet), 'New', true);
  }

  /** With the folder "art" imported. */
  static async linked(files: Files, settings?: SettingsChange) {
    const bench = new Workbench(files, settings);
    await bench.import(['art']);
    return bench;
  }

  get project(): Project {
    return currentStep(this.history).project;
  }

  get sheet(): Sheet {
    return firstSheet(this.project);
  }

  get rules() {
    return this.project.rules;
  }

  get resolved() {
    return resolve(this);
  }

  get labels() {
    return this.sheet.sprites.map(spriteLabel);
  }

  /** By label. */
  get places() {
    return Object.fromEntries(this.labels.map((label, index) => [label, placementsOf(this.sheet)[index]]));
  }

  /** As "error missing hero/walk_1". */
  get problems() {
    return findProblems(this.resolved, this.project.targets).map(({ severity, code, spriteIds = [] }) => {
      const sprites = spriteIds.map((id) => spriteLabel(this.sheet.sprites.find((it) => it.id === id)));
      return [severity, code, ...sprites].join(' ');
    });
  }

  path = (name: string) => `${this.root}/${name}`;

  sprite(label: string) {
    const sprite = this.sheet.sprites[this.labels.indexOf(label)];
    if (!sprite) throw new Error(`No sprite ${label} among ${this.labels.join(', ')}`);
    return sprite;
  }

  ids(...labels: string[]) {
    return labels.map((label) => this.sprite(label).id);
  }

  async import(folders: string[], files: string[] = [], options?) {
    const request = { folders: folders.map(this.path), files: files.map(this.path), options };
    const result = await importPaths(draftOf(this), request, this.engine);
    this.table = result.table;
    await this.edit(() => result);
    return result;
  }

  async edit(change: (sheet: Sheet) => Sheet | EditResult | Project) {
    const before = this.sheet;
    const result = change(before);
    const { sheet, notices = [] } = 'sheet' in result ? result : { sheet: result };
    const project = 'sheets' in result ? result : withSheet(this.project, sheet);
    if (project !== this.project) {
      const selections = { selectionBefore: NO_SELECTION, selectionAfter: NO_SELECTION };
      this.history = record(this.history, { label: 'Edit', project, ...selections });
    }
    await this.settle(before, notices);
  }

  async goTo(position: number) {
    const before = this.sheet;
    this.history = jumpTo(this.history, position).history;
    await this.settle(before);
  }

  write(files: Files) {
    writeFiles(this.root, files);
    return this.changed(Object.keys(files));
  }

  delete(...names: string[]) {
    for (const name of names) rmSync(this.path(name), { recursive: true, force: true });
    return this.changed(names);
  }

  move(moves: Record<string, string>) {
    for (const [from, to] of Object.entries(moves)) {
      mkdirSync(dirname(this.path(to)), { recursive: true });
      renameSync(this.path(from), this.path(to));
    }
    return this.changed(Object.entries(moves).flat());
  }

  save(name = 'sheet.spritey') {
    return serializeProject(this.project, this.table, this.path(name));
  }

  async open(text: string, name = 'sheet.spritey') {
    const { project, table } = parseProject(text, this.path(name));
    this.history = startHistory(project, 'Open', true);
    this.table = table;
    await this.settle();
  }

  private changed(names: string[]) {
    this.table = invalidate(this.table, names.map(this.path));
    return this.settle();
  }

  private async settle(before = this.sheet, notices: readonly Notice[] = []) {
    const table = invalidateReturning(this.table, before, this.sheet);
    const settled = await settle(draftOf({ project: this.project, table }), this.engine);
    this.history = amend(this.history, withSheet(this.project, settled.sheet));
    this.table = settled.table;
    this.notices = [...notices, ...settled.notices];
  }
}
