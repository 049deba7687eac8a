import { batch, computed, signal } from '@preact/signals-core';
import { buildClassTree, classesIn, type ClassNode } from '../../core/tree/class-tree';
import { parseSearch, searchTree, type Search } from '../../core/tree/search';
import { visibleRows, type TreeRow } from '../../core/tree/tree-rows';
import { store } from '../state/window';

const NONE: ReadonlySet<string> = new Set();

/** What the tree shows and where its keyboard cursor is. Every getter is a signal. */
class TreeState {
  /** The key of the row whose name is being edited. */
  readonly renaming = signal<string | undefined>(undefined);
  /** A class that is shown while it is being named, and is not in the sheet yet. */
  readonly newClass = signal<string | undefined>(undefined);
  /** A new object each time, so that the same row can be asked for twice. */
  readonly scrollRequest = signal<{ key: string } | undefined>(undefined);

  readonly #query = signal('');
  readonly #cursorKey = signal<string | undefined>(undefined);
  readonly #collapsed = signal(NONE);
  /** A search starts with everything open, and leaves the tree as it found it. */
  readonly #collapsedInSearch = signal(NONE);
  readonly #declared = computed(() => store.sheet.classes);
  readonly #search = computed(() => parseSearch(this.query));
  readonly #whole = computed(() => {
    const declared = this.#declared.value.map(({ name }) => name);
    return buildClassTree(store.sprites, [...declared, this.newClass.value ?? '']);
  });
  readonly #shown = computed(() => (this.search ? searchTree(this.whole, this.search) : this.whole));
  readonly #rows = computed(() => visibleRows(this.shown, this.#folds.value));
  readonly #cursor = computed(() => this.indexOf(this.#cursorKey.value));

  get #folds(): { value: ReadonlySet<string> } {
    return this.search ? this.#collapsedInSearch : this.#collapsed;
  }

  /** The classes that are closed outside a search. Each sheet has its own. */
  get folded(): ReadonlySet<string> {
    return this.#collapsed.value;
  }

  set folded(paths: ReadonlySet<string>) {
    this.#collapsed.value = paths;
  }

  get query(): string {
    return this.#query.value;
  }

  get search(): Search | undefined {
    return this.#search.value;
  }

  get whole(): ClassNode {
    return this.#whole.value;
  }

  /** The part of the whole tree that the search finds. */
  get shown(): ClassNode {
    return this.#shown.value;
  }

  get rows(): readonly TreeRow[] {
    return this.#rows.value;
  }

  /** The index of the row that keys act on, or -1. */
  get cursor(): number {
    return this.#cursor.value;
  }

  indexOf(key: string | undefined): number {
    return key === undefined ? -1 : this.rows.findIndex((row) => row.key === key);
  }

  setQuery(query: string): void {
    batch(() => {
      this.#query.value = query;
      this.#collapsedInSearch.value = NONE;
    });
  }

  /** Scrolls to the row too. */
  moveCursor(key: string): void {
    batch(() => {
      this.#cursorKey.value = key;
      this.scrollRequest.value = { key };
    });
  }

  setExpanded(paths: Iterable<string>, expanded: boolean): void {
    const collapsed = new Set(this.#folds.value);
    for (const path of paths) collapsed[expanded ? 'delete' : 'add'](path);
    if (collapsed.size !== this.#folds.value.size) this.#folds.value = collapsed;
  }

  setAllExpanded(expanded: boolean): void {
    this.#folds.value = expanded ? NONE : new Set(classesIn(this.shown).map(({ path }) => path));
  }

  reset(): void {
    batch(() => {
      this.setQuery('');
      this.#cursorKey.value = this.renaming.value = this.newClass.value = undefined;
    });
  }
}

export const tree = new TreeState();
