import { batch, computed, signal } from '@preact/signals-core';
import type { EditResult } from '../../core/edits/edit';
import { NO_SELECTION, selectionWithin, selectOnly, type Selection } from '../../core/history/selection';
import type { ExportTarget } from '../../core/model/export-target';
import { createProject, firstSheet, withSheet, type Project } from '../../core/model/project';
import type { Sheet, Sprite } from '../../core/model/sheet';
import { spritesById } from '../../core/model/sprite-index';
import type { Draft, ProjectDraft } from '../../core/resolve/draft';
import { resolve, type ResolvedSheet } from '../../core/resolve/resolved-sheet';
import { EMPTY_TABLE, type SourceTable } from '../../core/sources/source-table';
import { invalidateReturning } from '../../core/sources/table-updates';
import type { Messages } from './messages';
import * as histories from '../../core/history/history';

const NO_HISTORY = histories.startHistory(createProject(), '', true);

/**
 * The window's project, its history, the selection and what the disk says. Every getter is a signal:
 * a component, `computed` or `effect` that reads one runs again when it changes.
 */
export class Store {
  readonly #history = signal(NO_HISTORY);
  readonly #table = signal(EMPTY_TABLE);
  readonly #selection = signal(NO_SELECTION);
  readonly #openings = signal(0);
  readonly #isOpen = computed(() => this.#history.value !== NO_HISTORY);
  readonly #project = computed(() => histories.currentStep(this.history).project);
  readonly #targets = computed(() => this.project.targets);
  readonly #rules = computed(() => this.project.rules);
  readonly #sheet = computed(() => firstSheet(this.project));
  readonly #resolved = computed(() => resolve(this.draft));
  readonly #sprites = computed(() => this.sheet.sprites);
  readonly #selected = computed(() => spritesById(this, this.selection.ids));

  constructor(private readonly messages: Messages) {}

  /** False on the empty workspace, where `sheet` is an empty stand-in. */
  get isOpen(): boolean {
    return this.#isOpen.value;
  }

  /** Goes up each time that the window gets another project, so that views can start afresh. */
  get openings(): number {
    return this.#openings.value;
  }

  get project(): Project {
    return this.#project.value;
  }

  /** The same as `project.targets`, but an edit of the sheet does not wake its readers. */
  get targets(): readonly ExportTarget[] {
    return this.#targets.value;
  }

  /** The sheet that the window shows. */
  get sheet(): Sheet {
    return this.#sheet.value;
  }

  /** The same as `sheet.sprites`, but a move or a new layout does not wake its readers. */
  get sprites(): readonly Sprite[] {
    return this.#sprites.value;
  }

  get table(): SourceTable {
    return this.#table.value;
  }

  draftOf(sheet: Sheet): Draft {
    return { sheet, rules: this.#rules.value, table: this.table };
  }

  get draft(): Draft {
    return { sheet: this.sheet, rules: this.#rules.value, table: this.table };
  }

  /** The shown sheet with one record a sprite, for whatever needs a sprite's image, place or data. */
  get resolved(): ResolvedSheet {
    return this.#resolved.value;
  }

  get history(): histories.History {
    return this.#history.value;
  }

  get selection(): Selection {
    return this.#selection.value;
  }

  get selectedSprites(): readonly Sprite[] {
    return this.#selected.value;
  }

  /** The selected sprite when there is exactly one. */
  get soleSprite(): Sprite | undefined {
    return this.selection.ids.size === 1 ? this.selectedSprites[0] : undefined;
  }

  /** `label` names the first history step. `saved` is false when closing would lose work. */
  open({ project, table }: ProjectDraft, label: string, saved: boolean): void {
    this.#reset(histories.startHistory(project, label, saved), table);
  }

  close(): void {
    this.#reset(NO_HISTORY, EMPTY_TABLE);
  }

  /** Opens a new project around a sheet of whose files nothing is known yet. */
  openSheet(sheet: Sheet, label: string): void {
    this.open({ project: createProject(sheet), table: EMPTY_TABLE }, label, true);
  }

  /**
   * One undo step that changes the shown sheet. An `InputError` from the edit reaches the caller, and nothing changes.
   * Edits with one `mergeKey` in a row each start from the sheet as it was before the first, so that the values on
   * the way to the last one leave no trace.
   */
  edit(label: string, change: (sheet: Sheet) => Sheet | EditResult, mergeKey?: string): void {
    if (!this.isOpen) return;
    const start = histories.currentStep(histories.withoutRun(this.history, mergeKey)).project;
    const outcome = change(firstSheet(start));
    const { sheet, notices = [], select }: EditResult = 'sheet' in outcome ? outcome : { sheet: outcome };
    const project = withSheet(start, sheet);
    batch(() => {
      if (project === start && mergeKey !== undefined) this.takeBack(mergeKey);
      this.#record(label, project, select, mergeKey);
    });
    this.messages.report(notices);
  }

  /** Drops the edits with this key as if they had never been made. False if the last edit was not one of them. */
  takeBack(mergeKey: string): boolean {
    const history = histories.withoutRun(this.history, mergeKey);
    if (history === this.history) return false;
    this.#goTo(history, this.selection);
    return true;
  }

  /** Like `edit`, for what lies outside the sheet, such as the targets. */
  editProject(label: string, change: (project: Project) => Project): void {
    if (this.isOpen) this.#record(label, change(this.project));
  }

  /** For what the disk or the packer says: no undo step, and no change to save. */
  amend({ sheet, table }: Draft): void {
    batch(() => {
      this.#history.value = histories.amend(this.history, withSheet(this.project, sheet));
      this.#table.value = table;
      this.#selection.value = selectionWithin(this.selection, sheet);
    });
  }

  updateTable(change: (table: SourceTable) => SourceTable): void {
    this.#table.value = change(this.table);
  }

  select(selection: Selection): void {
    this.#selection.value = selection;
  }

  /** Undo is a jump to the position before, and Redo to the one after. */
  jumpTo(position: number): void {
    if (position === this.history.position || !this.history.steps[position]) return;
    const { history, selection } = histories.jumpTo(this.history, position);
    this.#goTo(history, selection);
  }

  markSaved(stepId: number | undefined): void {
    if (this.isOpen) this.#history.value = histories.markSaved(this.history, stepId);
  }

  #goTo(history: histories.History, selection: Selection): void {
    const sheet = firstSheet(histories.currentStep(history).project);
    batch(() => {
      this.#table.value = invalidateReturning(this.table, this.sheet, sheet);
      this.#history.value = history;
      this.#selection.value = selectionWithin(selection, sheet);
      this.messages.dismissNotes();
    });
  }

  #record(label: string, project: Project, select?: readonly string[], mergeKey?: string): void {
    const selectionBefore = this.selection;
    const selectionAfter = select
      ? selectOnly(select)
      : selectionWithin(selectionBefore, firstSheet(project));
    batch(() => {
      if (project !== this.project) {
        const step = { label, project, selectionBefore, selectionAfter, mergeKey };
        this.#history.value = histories.record(this.history, step);
        this.messages.dismissNotes();
      }
      this.#selection.value = selectionAfter;
    });
  }

  #reset(history: histories.History, table: SourceTable): void {
    batch(() => {
      this.#history.value = history;
      this.#table.value = table;
      this.#selection.value = NO_SELECTION;
      this.#openings.value++;
    });
  }
}
