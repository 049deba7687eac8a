import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import { selectionWithin } from '../../core/history/selection';
import { FIRST_VIEW, type ProjectView, type SheetView } from '../../core/ipc/project-view';
import { sheetById } from '../../core/model/project';
import type { ProjectState } from './project-state';

/** The parts of a view that the canvas and the tree hold. */
export type Outlook = Omit<SheetView, 'selected'>;

export interface Viewer {
  /** Reads signals. */
  outlook(): Outlook;
  /** Called once the sheet is shown and has its selection. */
  show(outlook: Outlook): void;
}

interface KeptView {
  /** Of the project file. */
  readonly path: string;
  readonly view: ProjectView;
}

/** Keeps each sheet's page, zoom, selection and folded classes, and brings them back when it is shown again. */
export class SheetViews {
  /** By sheet id, the one that was shown last at the end. */
  #views = new Map<string, SheetView>();
  readonly #kept = signal<KeptView | undefined>(undefined);
  /** What a project gets when it is opened or reloaded, if it has this path. */
  #expected?: KeptView;

  constructor(private readonly project: ProjectState) {}

  /** A signal: what to remember of the project. Undefined while it has no file. */
  get kept(): KeptView | undefined {
    return this.#kept.value;
  }

  /** Call it before the project is shown. */
  expect(path: string, view: ProjectView): void {
    this.#expected = { path, view };
  }

  start(viewer: Viewer): void {
    const { store, file } = this.project;
    const ids = computed(() => store.selection.ids);
    const selected = computed(() => [...ids.value]);
    const names = computed(() => JSON.stringify(store.sheets.map(({ id, name }) => [id, name])));
    let last: { openings: number; sheetId: string } | undefined;
    effect(() => {
      untracked(() => {
        const isAnother = last?.openings !== store.openings;
        if (isAnother) this.#open();
        if (isAnother || last?.sheetId !== store.sheetId) this.#restore(viewer);
      });
      last = { openings: store.openings, sheetId: store.sheetId };
      this.#views.delete(store.sheetId);
      this.#views.set(store.sheetId, { ...viewer.outlook(), selected: selected.value });
      void names.value;
      const [path, view] = [file.value?.path, untracked(() => this.#byName())];
      this.#kept.value = this.#expected = path === undefined ? undefined : { path, view };
    });
  }

  /** It forgets the sheets that are gone, as a new one may get such a sheet's id. */
  #byName(): ProjectView {
    return [...this.#views].reverse().flatMap(([id, view]) => {
      const name = sheetById(this.project.store.project, id)?.name;
      if (name === undefined) this.#views.delete(id);
      return name === undefined ? [] : { ...view, name };
    });
  }

  #open(): void {
    const { store, file } = this.project;
    const view = this.#expected && this.#expected.path === file.value?.path ? this.#expected.view : [];
    const known = view.flatMap(({ name, ...sheetView }) => {
      const sheet = store.sheets.find((it) => it.name === name);
      return sheet ? [[sheet.id, sheetView] as const] : [];
    });
    this.#views = new Map(known.toReversed());
    if (known.length > 0) store.showSheet(known[0][0]);
  }

  /** What led to the sheet, such as an Undo or a search, may have selected something there already. */
  #restore(viewer: Viewer): void {
    const { store } = this.project;
    const { selected, ...outlook } = this.#views.get(store.sheetId) ?? FIRST_VIEW;
    batch(() => {
      // Without an anchor no view scrolls to it, or unfolds a class for it.
      const { ids } = selectionWithin({ ids: new Set(selected) }, store.sheet);
      if (store.selection.ids.size === 0 && ids.size > 0) store.select({ ids });
      viewer.show(outlook);
    });
  }
}
