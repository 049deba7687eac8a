import { effect } from '@preact/signals-core';
import { growSheet } from '../../core/edits/resize-sheet';
import { formatSize } from '../../core/geometry';
import { currentStep } from '../../core/history/history';
import type { EnginePort } from '../../core/pipeline/engine-port';
import { grownSize } from '../../core/pipeline/grown-size';
import type { MessageAction, Messages } from '../state/messages';
import type { Store } from '../state/store';

/** Gives "the sprites do not fit" a button, once the packer has found a size on which they do. */
export function offerToGrowSheet(store: Store, engine: Pick<EnginePort, 'pack'>, messages: Messages): void {
  messages.offerFix('more-pages', async (): Promise<MessageAction | undefined> => {
    const { resolved, history } = store;
    const outdated = new AbortController();
    const step = currentStep(history).id;
    const stop = effect(() => {
      if (currentStep(store.history).id !== step || store.sheetId !== resolved.sheet.id) outdated.abort();
    });
    const size = await grownSize(resolved, (job) => engine.pack(job, outdated)).finally(stop);
    const run = (): void => size && store.edit('Grow sheet', (sheet) => growSheet(sheet, size));
    return size && { label: `Grow to ${formatSize(size)}`, run };
  });
}
