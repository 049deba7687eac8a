import { effect, untracked } from '@preact/signals-core';
import { targetFaults } from '../../core/export/export-problems';
import { templatesOf } from '../../core/model/export-target';
import type { Sheet } from '../../core/model/sheet';
import { isAtOrBelow } from '../../core/paths';
import type { Draft } from '../../core/pipeline/draft';
import { engine, messages, settler, store } from '../state/window';
import { runExport } from './run-export';

/** A run of nudges or of saved files makes one export. */
const QUIET_MS = 400;

export function hasReadyTargets(sheet: Sheet): boolean {
  return sheet.targets.length > 0 && sheet.targets.every((target) => targetFaults(target, sheet).size === 0);
}

class ChangeExporter {
  #timer?: ReturnType<typeof setTimeout>;
  #running = false;
  #again = false;
  /** After a Cancel, or a no to a folder: asking again at every change would be a nuisance. */
  #paused = false;
  #seen?: Draft;

  start(): void {
    effect(() => {
      const draft = settler.lastSettled;
      untracked(() => this.#note(draft));
    });
    engine.on('changed', (paths) => {
      const touched = (template: string): boolean => paths.some((path) => isAtOrBelow(path, template));
      if (templatesOf(store.sheet.targets).some(touched)) this.#schedule();
    });
  }

  resume(): void {
    this.#paused = false;
  }

  #note(draft: Draft | undefined): void {
    const before = this.#seen;
    this.#seen = draft;
    if (!draft?.sheet.exportOnChange) this.resume();
    // Opening a project is no change, and writes nothing.
    if (!draft || !before || (draft.sheet === before.sheet && sameImages(draft, before))) return;
    this.#schedule();
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#run(), QUIET_MS);
  }

  async #run(): Promise<void> {
    if (this.#paused || !store.sheet.exportOnChange || !hasReadyTargets(store.sheet)) return;
    if (this.#running) {
      this.#again = true;
      return;
    }
    this.#running = true;
    this.#paused = (await runExport({ unasked: true })) === 'cancelled';
    this.#running = false;
    if (this.#paused)
      messages.show({ kind: 'info', text: 'Export on Change is paused until you export again.' });
    if (this.#again) this.#schedule();
    this.#again = false;
  }
}

/** Sources are often read again and found unchanged, as when a watch begins. */
function sameImages({ table }: Draft, { table: before }: Draft): boolean {
  return [...table.sources].every(([path, { fingerprint, status }]) => {
    const old = before.sources.get(path);
    return old?.status === status && old.fingerprint === fingerprint;
  });
}

export const changeExporter = new ChangeExporter();
