import type { Project } from '../model/project';
import { NO_SELECTION, type Selection } from './selection';

export interface Step {
  /** Stays the same when a layout or a disk change amends the step. */
  readonly id: number;
  readonly label: string;
  readonly project: Project;
  readonly selectionBefore: Selection;
  readonly selectionAfter: Selection;
  /** Consecutive edits with one key, such as the nudges of a held arrow key, are one step. */
  readonly mergeKey?: string;
}

export interface History {
  /** The first is the project as it was opened, or the oldest that is remembered. */
  readonly steps: readonly Step[];
  readonly position: number;
  /** The step that the project file holds, if any. */
  readonly savedId: number | undefined;
  readonly nextId: number;
}

const LEAST_STEPS = 500;
/** Steps times sprites. A step costs up to 16 bytes a sprite, so this is about 128 MB. */
const SPRITE_STEP_BUDGET = 8_000_000;

/** `saved` is false for a project that holds work which is in no file, such as a recovered one. */
export function startHistory(project: Project, label: string, saved: boolean): History {
  const first = { id: 0, label, project, selectionBefore: NO_SELECTION, selectionAfter: NO_SELECTION };
  return { steps: [first], position: 0, savedId: saved ? 0 : undefined, nextId: 1 };
}

export function currentStep(history: History): Step {
  return history.steps[history.position];
}

export function record(history: History, step: Omit<Step, 'id'>): History {
  const current = currentStep(history);
  const merges =
    step.mergeKey !== undefined &&
    step.mergeKey === current.mergeKey &&
    !canRedo(history) &&
    canUndo(history) &&
    current.id !== history.savedId;
  const kept = history.steps.slice(0, history.position + (merges ? 0 : 1));
  const selectionBefore = merges ? current.selectionBefore : step.selectionBefore;
  // An edit copies the lists of one sheet, and shares the other sheets.
  const sprites = Math.max(...step.project.sheets.map((sheet) => sheet.sprites.length));
  const most = Math.max(LEAST_STEPS, Math.floor(SPRITE_STEP_BUDGET / (sprites + 1)));
  const steps = [...kept.slice(-most), { ...step, selectionBefore, id: history.nextId }];
  return { ...history, steps, position: steps.length - 1, nextId: history.nextId + 1 };
}

/** Replaces the current step's project without making an undo step or a change to save. */
export function amend(history: History, project: Project): History {
  const current = currentStep(history);
  if (current.project === project) return history;
  return { ...history, steps: history.steps.with(history.position, { ...current, project }) };
}

/** Goes to any step. Going back restores the selection that the first undone edit started from. */
export function jumpTo(history: History, position: number): { history: History; selection: Selection } {
  const back = position < history.position;
  const selection = back
    ? history.steps[position + 1].selectionBefore
    : history.steps[position].selectionAfter;
  return { history: { ...history, position }, selection };
}

export function canUndo(history: History): boolean {
  return history.position > 0;
}

export function canRedo(history: History): boolean {
  return history.position < history.steps.length - 1;
}

export function isModified(history: History): boolean {
  return currentStep(history).id !== history.savedId;
}

/** Takes the id of the step that was written, as the user may have edited on since. */
export function markSaved(history: History, stepId: number | undefined): History {
  return { ...history, savedId: stepId };
}
