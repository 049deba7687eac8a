import { setImmediate } from 'node:timers/promises';
import { effect, signal } from '@preact/signals-core';
import { vi } from 'vitest';
import { setTargets } from '../../core/export/fit-format';
import { DEFAULT_TARGET, type ExportTarget } from '../../core/model/export-target';
import { tempFolder } from '../../engine/testing/folders';
import { Exporter } from '../export/exporter';
import { TargetCheck } from '../export/target-check';
import { DriftCheck } from '../project/drift';
import { FileFollower } from '../project/file-changes';
import { ProjectState } from '../project/project-state';
import { ProjectSaver } from '../project/save-project';
import { Messages } from '../state/messages';
import { Settler } from '../state/settler';
import { Store } from '../state/store';
import { Tasks } from '../state/tasks';
import { HeldEngine } from './held-engine';
import { renamed, unarrangedDraft } from './sheets';

/** Resolves once a condition on signals holds. */
export async function until(condition: () => unknown): Promise<void> {
  let stop!: () => void;
  await new Promise<void>((resolve) => (stop = effect(() => void (condition() && resolve()))));
  stop();
}

/** A window's state without the window: the test is its user, and decides when the engine answers. */
export class TestWindow {
  readonly root = tempFolder();
  readonly path = `${this.root}/game.spritey`;
  readonly copyPath = `${this.root}/copy.spritey`;
  readonly engine = new HeldEngine(this.root);
  readonly messages = new Messages();
  readonly tasks = new Tasks();
  readonly scheduler = { nextTurn: vi.fn(() => setImmediate()), afterNextPaint: vi.fn(() => setImmediate()) };
  readonly store = new Store(this.messages);
  readonly settler = new Settler(this.store, this.engine, this);
  readonly project = new ProjectState(this.store, this.settler);
  readonly saver = new ProjectSaver(this.project, this.engine, this);
  readonly follower = new FileFollower(this.project, this.engine, this);
  readonly drift = new DriftCheck(this.project, this.engine, this.messages);
  readonly reveal = vi.fn();
  readonly ask = (question) => this.#ask(question);
  readonly exporter = new Exporter(this.project, this.engine, this);
  /** Tests that need it start it, as it keeps a timer. */
  readonly targetCheck = new TargetCheck(this.project, this.engine, this.tasks);
  readonly pickSavePath = vi.fn(async (): Promise<string | undefined> => this.path);
  /** The choices of every question so far. */
  readonly asked: string[][] = [];
  lastQuestion;
  readonly #questions = signal([]);

  constructor() {
    this.settler.start();
    this.drift.start();
  }

  /** With four sprites that are arranged, and saved at `path`. */
  static async saved() {
    const window = new TestWindow();
    await window.open();
    await window.saver.save();
    window.engine.calls.length = 0;
    window.pickSavePath.mockClear();
    return window;
  }

  get isModified() {
    return this.project.hasUnsavedChanges.value;
  }

  get shown() {
    return this.messages.list.map(({ text }) => text);
  }

  /** An untitled sheet, which starts to settle. */
  async open(name = 'hero', count = 4) {
    this.project.show(await unarrangedDraft(this.root, name, count), 'New sheet');
  }

  rename(name: string, mergeKey?: string) {
    this.store.edit('Rename', renamed(name), mergeKey);
  }

  /** Each target goes to a name of its own in the folder "out", unless it has a path. */
  setTargets(...targets: Partial<ExportTarget>[]) {
    const whole = targets.map((it, at) => ({
      ...DEFAULT_TARGET,
      path: `${this.root}/out/sheet${at}`,
      ...it,
    }));
    this.store.editProject('Targets', (project) =>
      setTargets(project, whole, (it) => this.store.draftOf(it)),
    );
  }

  /** Tells the window of changed files, as its watch would, and lets it follow them. */
  async hears(...paths: string[]) {
    this.store.noteChanged(paths);
    await this.settler.whenSettled();
  }

  undo() {
    this.store.jumpTo(this.store.history.position - 1);
  }

  /** Presses a button of a message. */
  async press(label: string) {
    const message = this.messages.list.find(({ actions }) => actions?.some((it) => it.label === label));
    if (!message) throw new Error(`No message has “${label}”: ${this.shown.join(' ')}`);
    this.messages.dismiss(message);
    await message.actions.find((it) => it.label === label).run();
  }

  #ask(question) {
    const { choices } = question;
    this.lastQuestion = question;
    this.asked.push(choices);
    return new Promise(
      (resolve) => (this.#questions.value = [...this.#questions.value, { choices, resolve }]),
    );
  }

  /** Waits for a question, and presses one of its buttons; undefined is Cancel. */
  async answer(choice: string | undefined) {
    await until(() => this.#questions.value.length > 0);
    const [{ choices, resolve }, ...rest] = this.#questions.value;
    if (choice && !choices.includes(choice)) throw new Error(`No “${choice}” among ${choices.join(', ')}`);
    this.#questions.value = rest;
    resolve(choice);
  }
}
