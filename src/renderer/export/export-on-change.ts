import { effect, untracked } from '@preact/signals-core';
import { targetFaults } from '../../core/export/export-problems';
import { templatesOf } from '../../core/model/export-target';
import { isAtOrBelow } from '../../core/paths';
import type { ProjectDraft } from '../../core/resolve/draft';
import { engine, messages, settler, store } from '../state/window';
import { exporter } from './window-export';

/** A run of nudges or of saved files makes one export. */
const QUIET_MS = 400;

export function hasReadyTargets(): boolean {
  const { sheet, targets } = store;
  return targets.length > 0 && targets.every((target) => targetFaults(target, sheet).size === 0);
}

class ChangeExporter {
  #timer?: ReturnType<typeof setTimeout>;
  #running = false;
  #again = false;
  /** After a Cancel, or a no to a folder: asking again at every change would be a nuisance. */
  #paused = false;
  #seen?: ProjectDraft;

  start(): void {
    effect(() => {
      const hasSettled = settler.lastSettled !== undefined;
      if (hasSettled && !settler.isSettled) return;
      const draft = hasSettled ? { project: store.project, table: store.table } : undefined;
      untracked(() => this.#note(draft));
    });
    engine.on('changed', (paths) => {
      const touched = (template: string): boolean => paths.some((path) => isAtOrBelow(path, template));
      if (templatesOf(store.targets).some(touched)) this.#schedule();
    });
  }

  resume(): void {
    this.#paused = false;
  }

  #note(draft: ProjectDraft | undefined): void {
    const before = this.#seen;
    this.#seen = draft;
    if (!draft?.project.exportOnChange) this.resume();
    // Opening a project is no change, and writes nothing.
    if (!draft || !before || (draft.project === before.project && sameImages(draft, before))) return;
    this.#schedule();
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#run(), QUIET_MS);
  }

  async #run(): Promise<void> {
    if (this.#paused || !store.project.exportOnChange || !hasReadyTargets()) return;
    if (this.#running) {
      this.#again = true;
      return;
    }
    this.#running = true;
    this.#paused = (await exporter.run({ unasked: true })) === 'cancelled';
    this.#running = false;
    if (this.#paused)
      messages.show({ kind: 'info', text: 'Export on Change is paused until you export again.' });
    if (this.#again) this.#schedule();
    this.#again = false;
  }
}

/** Sources are often read again and found unchanged, as when a watch begins. */
function sameImages({ table }: ProjectDraft, { table: before }: ProjectDraft): boolean {
  return [...table.sources].every(([path, { fingerprint, status }]) => {
    const old = before.sources.get(path);
    return old?.status === status && old.fingerprint === fingerprint;
  });
}

export const changeExporter = new ChangeExporter();
