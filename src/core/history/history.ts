import type { Project } from '../model/project';
import { NO_SELECTION, type Selection } from './selection';

export interface Step {
  /** Stays the same when a layout or a disk change amends the step. */
  readonly id: number;
  readonly label: string;
  readonly project: Project;
  readonly selectionBefore: Selection;
  readonly selectionAfter: Selection;
  /** Consecutive edits with one key, such as the digits of a typed number, are a run: each replaces the last. */
  readonly mergeKey?: string;
}

export interface History {
  /** The first is the project as it was opened, or the oldest that is remembered. */
  readonly steps: readonly Step[];
  readonly position: number;
  /** The step that the project file holds, if any. */
  readonly savedId: number | undefined;
  readonly nextId: number;
  /** While a run may go on: what there was before its first edit, the steps to redo included. */
  readonly beforeRun?: Pick<History, 'steps' | 'position'>;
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

/** Takes back the run of edits with this key, if it is still going on. A save ends it. */
export function withoutRun(history: History, mergeKey: string | undefined): History {
  const { id, mergeKey: running } = currentStep(history);
  if (!history.beforeRun || running !== mergeKey || id === history.savedId) return history;
  return { ...history, ...history.beforeRun, beforeRun: undefined };
}

export function record(history: History, step: Omit<Step, 'id'>): History {
  const start = withoutRun(history, step.mergeKey);
  const kept = start.steps.slice(0, start.position + 1);
  const { selectionBefore } = start === history ? step : currentStep(history);
  const beforeRun =
    step.mergeKey === undefined ? undefined : { steps: start.steps, position: start.position };
  // An edit copies the lists of one sheet, and shares the other sheets.
  const sprites = Math.max(...step.project.sheets.map((sheet) => sheet.sprites.length));
  const most = Math.max(LEAST_STEPS, Math.floor(SPRITE_STEP_BUDGET / (sprites + 1)));
  const steps = [...kept.slice(-most), { ...step, selectionBefore, id: history.nextId }];
  return { ...history, steps, position: steps.length - 1, nextId: history.nextId + 1, beforeRun };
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
  return { history: { ...history, position, beforeRun: undefined }, selection };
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
