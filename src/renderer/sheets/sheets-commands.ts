import { computed } from '@preact/signals-core';
import { Plus } from 'lucide';
import { sheetById } from '../../core/model/project';
import { SEPARATOR as _, type Command, type Menu, type MenuItem } from '../commands/command';
import { NewSheetDialog } from '../sheet/new-sheet-dialog';
import { view } from '../state/view';
import { store } from '../state/window';
import { RenameSheetDialog } from './rename-sheet-dialog';
import { sheetEdits } from './window-sheets';

const count = computed((): number => store.sheets.length);
const position = computed((): number => store.sheets.indexOf(store.sheet));
const hasSpritesToMove = computed(() => store.selection.ids.size > 0 || view.chosenClass.value !== undefined);

function areSeveral(): boolean {
  return count.value > 1;
}

async function addSheet(): Promise<void> {
  const chosen = await new NewSheetDialog(store.project).show();
  if (chosen) sheetEdits.add(chosen.settings);
}

function showNeighbour(by: number): void {
  store.showSheet(store.sheets[(position.value + by + count.value) % count.value].id);
}

export const SHEETS_COMMANDS: readonly Command[] = [
  { id: 'sheets.add', label: 'Add Sheet…', icon: Plus, shortcuts: ['CmdOrCtrl+T'], run: addSheet },
  { id: 'sheets.rename', label: 'Rename Sheet…', run: () => new RenameSheetDialog().show() },
  { id: 'sheets.duplicate', label: 'Duplicate Sheet', run: (): void => sheetEdits.duplicate() },
  { id: 'sheets.remove', label: 'Remove Sheet', enabled: areSeveral, run: (): void => sheetEdits.remove() },
  {
    id: 'sheets.move-up',
    label: 'Move Sheet Up',
    enabled: (): boolean => position.value > 0,
    run: (): void => sheetEdits.moveTo(position.value - 1),
  },
  {
    id: 'sheets.move-down',
    label: 'Move Sheet Down',
    enabled: (): boolean => position.value < count.value - 1,
    run: (): void => sheetEdits.moveTo(position.value + 1),
  },
  {
    id: 'sheets.next',
    label: 'Next Sheet',
    shortcuts: ['Alt+PageDown'],
    enabled: areSeveral,
    run: (): void => showNeighbour(1),
  },
  {
    id: 'sheets.previous',
    label: 'Previous Sheet',
    shortcuts: ['Alt+PageUp'],
    enabled: areSeveral,
    run: (): void => showNeighbour(-1),
  },
];

/** The context menu of a sheet in the list. */
export const SHEET_ITEMS: readonly MenuItem[] = [
  'sheets.add',
  'sheets.rename',
  'sheets.duplicate',
  _,
  'sheets.move-up',
  'sheets.move-down',
  _,
  'sheets.remove',
];

export const SHEETS_MENU: Menu = {
  label: 'Sheets',
  items: [...SHEET_ITEMS, _, 'sheets.next', 'sheets.previous'],
};

/** As text, so that the menus are not built again after each edit. */
const listed = computed((): string => JSON.stringify(store.sheets.map(({ id, name }) => [id, name])));

const moveToSheetCommands = computed((): readonly Command[] =>
  (JSON.parse(listed.value) as [id: string, name: string][]).map(([id, name]) => ({
    id: `sheets.move-to-${id}`,
    label: `Move to Sheet ${name}`,
    enabled: (): boolean => id !== store.sheetId && hasSpritesToMove.value,
    run: (): void => {
      const sheet = sheetById(store.project, id);
      if (sheet) sheetEdits.sendSelection(sheet, view.chosenClass.value);
    },
  })),
);

export const MOVE_TO_SHEET_MENU: Menu = {
  label: 'Move to Sheet',
  items: (): readonly Command[] => (areSeveral() ? moveToSheetCommands.value : []),
};
