import { computed } from '@preact/signals-core';
import { Crosshair, FolderInput, PencilLine, Pin } from 'lucide';
import { namingLosses } from '../../core/edits/losses';
import { allowMerging, separateSprites, setPinned } from '../../core/edits/place-sprites';
import { renameSprites } from '../../core/edits/rename';
import { applyPivotChoice, chooseTrim } from '../../core/edits/sprite-data';
import type { Sheet } from '../../core/model/sheet';
import { counted } from '../../core/notice';
import { ownTrim, trimsByDefault } from '../../core/resolve/effective-data';
import { CENTER } from '../../core/sprite-data/pivot';
import { classesIn } from '../../core/tree/class-tree';
import type { Command } from '../commands/command';
import { settler, store } from '../state/window';
import { moveSelectionToClass } from '../tree/tree-edits';
import { chosenClass } from '../tree/tree-selection';
import { tree } from '../tree/tree-state';
import { ClassDialog } from './class-dialog';
import { PivotDialog } from './pivot-dialog';
import { RenameDialog } from './rename-dialog';

function hasSelection(): boolean {
  return store.selection.ids.size > 0;
}

function editSelection(verb: string, change: (sheet: Sheet, ids: ReadonlySet<string>) => Sheet): void {
  const { ids } = store.selection;
  store.edit(
    `${verb} ${counted(ids.size, 'sprite')}`,
    namingLosses((sheet) => change(sheet, ids)),
  );
}

const arePinned = computed(() => hasSelection() && store.selectedSprites.every((sprite) => sprite.pinned));
const selectedRecords = computed(() => store.resolved.pick(store.selection.ids));
/** In a sheet that does not trim, there is a choice only for the sprites that a rule or the user has spoken of. */
const mayChooseTrim = computed(() => {
  const { layout, trim } = store.sheet.packing;
  return (
    layout !== 'grid' &&
    selectedRecords.value.some(({ sprite, ruling }) => trim || sprite.trimmed || ruling.last.trim)
  );
});
const areTrimmed = computed(
  () =>
    mayChooseTrim.value &&
    selectedRecords.value.every(
      ({ sprite, ruling }) => ownTrim(sprite) ?? trimsByDefault(ruling, store.sheet.packing),
    ),
);
const someAreSeparate = computed(() => store.selectedSprites.some((sprite) => sprite.separate));
const someAreMerged = computed(() => selectedRecords.value.some(({ mergeGroup }) => mergeGroup));

async function renameMany(): Promise<void> {
  const changes = await new RenameDialog().show();
  if (!changes) return;
  const names = new Map(changes.map(({ sprite, name }) => [sprite.id, name]));
  store.edit(`Rename ${counted(names.size, 'sprite')}`, (sheet) => renameSprites(sheet, names));
}

async function chooseClass(): Promise<void> {
  const classes = classesIn(tree.whole).map(({ path }) => path);
  const className = await new ClassDialog(classes, store.selection.ids.size).show();
  if (className) moveSelectionToClass(className);
}

async function choosePivot(): Promise<void> {
  const sprites = store.selectedSprites;
  const node = chosenClass.value;
  const classes = node
    ? [node, ...classesIn(node)].map(({ path }) => path)
    : [...new Set(sprites.map(({ className }) => className))];
  const byDefault = store.sheet.classes.find(({ name }) => name === classes[0])?.pivot;
  const own = sprites.length > 0 ? store.resolved.byId(sprites[0].id)?.data.pivot : undefined;
  const choice = await new PivotDialog({
    count: sprites.length,
    classes,
    isDefault: node !== undefined && (sprites.length === 0 || byDefault !== undefined),
    pivot: (node && byDefault) ?? own ?? CENTER,
  }).show();
  if (!choice) return;
  store.edit(choice.point ? 'Set pivot' : 'Clear pivot', () =>
    applyPivotChoice(store.resolved, store.selection.ids, choice),
  );
}

/** Only a sprite that has its place can be pinned to it. */
async function togglePin(): Promise<void> {
  const { ids } = store.selection;
  const pinned = !arePinned.value;
  if (pinned && store.resolved.pick(ids).some(({ placement }) => !placement))
    await settler.whenShownSettled();
  store.edit(`${pinned ? 'Pin' : 'Unpin'} ${counted(ids.size, 'sprite')}`, (sheet) =>
    setPinned(sheet, ids, pinned),
  );
}

export const BULK_COMMANDS: readonly Command[] = [
  {
    id: 'sprites.batch-rename',
    label: 'Batch Rename…',
    icon: PencilLine,
    shortcuts: ['CmdOrCtrl+R'],
    enabled: hasSelection,
    run: renameMany,
  },
  {
    id: 'sprites.set-class',
    label: 'Set Class…',
    icon: FolderInput,
    shortcuts: ['CmdOrCtrl+Shift+M'],
    enabled: hasSelection,
    run: chooseClass,
  },
  {
    id: 'sprites.set-pivot',
    label: 'Set Pivot…',
    icon: Crosshair,
    enabled: (): boolean => hasSelection() || chosenClass.value !== undefined,
    run: choosePivot,
  },
  {
    id: 'sprites.pin',
    label: 'Pin',
    icon: Pin,
    shortcuts: ['CmdOrCtrl+P'],
    enabled: hasSelection,
    checked: (): boolean => arePinned.value,
    run: togglePin,
  },
  {
    id: 'sprites.trim',
    label: 'Trim',
    enabled: (): boolean => mayChooseTrim.value,
    checked: (): boolean => areTrimmed.value,
    run: (): void => {
      const trimmed = !areTrimmed.value;
      editSelection(trimmed ? 'Trim' : 'Stop trimming', (sheet, ids) =>
        chooseTrim(store.resolved.with(sheet), ids, trimmed),
      );
    },
  },
  {
    id: 'sprites.separate',
    label: 'Separate',
    enabled: (): boolean => someAreMerged.value,
    run: (): void => editSelection('Separate', separateSprites),
  },
  {
    id: 'sprites.allow-merging',
    label: 'Allow Merging',
    enabled: (): boolean => someAreSeparate.value,
    run: (): void => editSelection('Allow merging of', allowMerging),
  },
];
