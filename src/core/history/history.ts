import { mapShared } from '../data/same-data';
import { sheetById, withSheet, type Project } from '../model/project';
import type { Sheet } from '../model/sheet';
import { NO_SELECTION, type Selection } from './selection';

export interface Step {
  /** Stays the same when a layout or a disk change amends the step. */
  readonly id: number;
  readonly label: string;
  readonly project: Project;
  readonly selectionBefore: Selection;
  readonly selectionAfter: Selection;
  /** The ids of the sheets that were shown before and after it. Left out for a step that changed no sheet. */
  readonly shown?: { readonly before: string; readonly after: string };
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

/**
 * Like `amend`, for one sheet, and in every step that has that sheet under the same rules and targets. Otherwise
 * undoing an edit of one sheet would have the others follow their files and be arranged all over again.
 */
export function amendSheet(history: History, sheet: Sheet): History {
  const { project: now } = currentStep(history);
  const old = sheetById(now, sheet.id);
  if (!old || old === sheet) return history;
  const amended = (steps: readonly Step[]): readonly Step[] =>
    mapShared(steps, (step) => {
      const { sheets, rules, targets } = step.project;
      const isAlike = rules === now.rules && targets === now.targets && sheets.includes(old);
      return isAlike ? { ...step, project: withSheet(step.project, sheet) } : step;
    });
  const { steps, beforeRun } = history;
  return {
    ...history,
    steps: amended(steps),
    beforeRun: beforeRun && { ...beforeRun, steps: amended(beforeRun.steps) },
  };
}

/** The next edit is a step of its own, whatever its key. */
export function endRun(history: History): History {
  return history.beforeRun ? { ...history, beforeRun: undefined } : history;
}

/** A place in the history, with what to select there and the id of the sheet to show. */
export interface Visit {
  readonly history: History;
  readonly selection: Selection;
  readonly shown?: string;
}

/** Goes to any step. Going back restores the sheet and the selection that the first undone edit started from. */
export function jumpTo(history: History, position: number): Visit {
  const back = position < history.position;
  const step = history.steps[back ? position + 1 : position];
  return {
    history: endRun({ ...history, position }),
    selection: back ? step.selectionBefore : step.selectionAfter,
    shown: back ? step.shown?.before : step.shown?.after,
  };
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
