import { batch, effect, untracked } from '@preact/signals-core';
import { changeSettings } from '../../core/edits/sheet-settings';
import { currentStep } from '../../core/history/history';
import { sheetById } from '../../core/model/project';
import type { Sheet, SheetSettings } from '../../core/model/sheet';
import type { Store } from '../state/store';
import { NO_ENTRIES, SettingsForm, type Entries } from './settings-form';

const LABEL = 'Packing settings';

/**
 * A form that changes the shown sheet at every entry, as one undo step until `finish`. While a value is wrong the
 * sheet is as it was and the entries stay, since the cure may lie in another field, as for the sides of a square.
 */
export class LiveSettings extends SettingsForm {
  #run = crypto.randomUUID();
  /** What the entries were made on. */
  #subject = '';

  constructor(private readonly store: Store) {
    super(store.sheet);
  }

  protected override get base(): SheetSettings {
    return this.store.sheet;
  }

  /** The sheet before the last edit, if that was made here. An edit whose layout never came is passed over. */
  get before(): Sheet | undefined {
    const { history, sheet } = this.store;
    const sheetAt = (at: number): Sheet | undefined => sheetById(history.steps[at].project, sheet.id);
    let found: Sheet | undefined;
    for (let at = history.position; at > 0 && history.steps[at].label === LABEL; at--) {
      found = sheetAt(at - 1);
      if (found?.layoutState !== 'pending') break;
    }
    return found === sheet ? undefined : found;
  }

  /** Drops the entries at another edit, an Undo or another sheet. Returns the function that stops this. */
  start(): () => void {
    return effect(() => {
      if (this.#currentSubject() !== this.#subject) untracked(() => this.#clear());
    });
  }

  /** The next entry starts another undo step, unless a wrong value is still to be mended. */
  finish(): void {
    if (this.faults.size === 0) this.#clear();
  }

  /** Brings back the settings from before the entries. False when there were none. */
  revert(): boolean {
    const hadEntries = this.entries.value !== NO_ENTRIES;
    batch(() => {
      this.store.takeBack(this.#run);
      this.#clear();
    });
    return hadEntries;
  }

  protected override enter(change: Entries): void {
    batch(() => {
      super.enter(change);
      const { settings, faults } = this;
      if (faults.size > 0) this.store.takeBack(this.#run);
      else this.store.edit(LABEL, (sheet) => changeSettings(sheet, settings), this.#run);
      this.#subject = this.#currentSubject();
    });
  }

  #currentSubject(): string {
    const { openings, sheet, history } = this.store;
    return `${openings} ${sheet.id} ${currentStep(history).id}`;
  }

  #clear(): void {
    this.entries.value = NO_ENTRIES;
    this.#run = crypto.randomUUID();
  }
}
