import { expect, test } from 'vitest';
import { createProject, firstSheet } from '../model/project';
import { createSheet } from '../model/sheet';
import { amend, canRedo, currentStep, isModified, jumpTo, markSaved, record, startHistory } from './history';
import { NO_SELECTION, selectOnly, toggleInSelection } from './selection';

const named = (name) => createProject(createSheet({ name }));
const start = startHistory(named('0'), 'New', true);
const step = (name, more = {}) => ({
  label: name,
  project: named(name),
  selectionBefore: NO_SELECTION,
  selectionAfter: NO_SELECTION,
  ...more,
});
const names = (history) => history.steps.map((it) => firstSheet(it.project).name).join('');

test('undoing back to the saved step clears "modified", and an amendment does not set it', () => {
  const edited = record(start, step('1'));
  expect(isModified(edited)).toBe(true);
  expect(isModified(jumpTo(edited, 0).history)).toBe(false);
  expect(isModified(amend(start, named('arranged')))).toBe(false);
});

test('an edit after Undo drops the redo steps and is unsaved', () => {
  const saved = record(start, step('1'));
  const branched = record(jumpTo(markSaved(saved, currentStep(saved).id), 0).history, step('2'));
  expect([names(branched), canRedo(branched), isModified(branched)]).toEqual(['02', false, true]);
});

test('edits with one key merge, but never into a saved step', () => {
  const nudge = (history, name) => record(history, step(name, { mergeKey: 'nudge' }));
  const merged = nudge(nudge(start, '1'), '2');
  expect(names(merged)).toBe('02');
  expect(names(nudge(markSaved(merged, currentStep(merged).id), '3'))).toBe('023');
});

test('Undo restores the selection before the edit, and Redo the one after', () => {
  const [selectionBefore, selectionAfter] = [selectOnly(['a']), selectOnly(['b'])];
  const undone = jumpTo(record(start, step('1', { selectionBefore, selectionAfter })), 0);
  expect(undone.selection).toBe(selectionBefore);
  expect(jumpTo(undone.history, 1).selection).toBe(selectionAfter);
});

test('a toggle flips', () => {
  const down = selectOnly([...'cde']);
  expect([...toggleInSelection(down, ['d']).ids]).toEqual([...'ce']);
  expect([...toggleInSelection(down, ['a']).ids]).toEqual([...'cdea']);
});
