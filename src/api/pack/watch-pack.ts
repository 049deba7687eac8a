import { targetFor } from '../../core/export/sheet-targets';
import { Engine } from '../../engine/engine';
import { ExportCache } from '../../engine/export/export-cache';
import type { Call } from '../call/call';
import type { Exported } from '../call/report';
import { watchAndExport, type JobPaths, type Watch, type WatchListeners } from '../export/watch-loop';
import type { PackOptions } from './options';
import { packOrders } from './pack-orders';
import { runPack, type PackMemory } from './pack';

/** Packs now and after every change, as a fresh run would. It rejects if the options or the inputs are wrong at the start. */
export async function watchPack(call: Call, options: PackOptions, listeners: WatchListeners): Promise<Watch> {
  const engine = new Engine();
  const cache = new ExportCache();
  const { common, sheets } = await packOrders(call, options, engine);
  const { inputs, target } = common;
  const project = options.keepPositions && options.save ? [call.path(options.save)] : [];
  const ofAtlases = sheets.flatMap(({ atlases }) => atlases.flatMap(({ files }) => files));
  const template = target.template ? [target.template] : [];
  const paths: JobPaths = {
    folders: inputs.folders,
    files: [...new Set([...inputs.files, ...inputs.others, ...ofAtlases, ...template, ...project])],
    outputs: sheets.map(({ settings }) => targetFor(target, settings).path),
  };
  let drafts: PackMemory['drafts'] = new Map();

  async function packAgain(changed: readonly string[] | undefined, signal: AbortSignal): Promise<Exported> {
    const isSameProject = !changed?.some((path) => project.includes(path));
    const memory = { engine, cache, drafts, changed: isSameProject ? changed : undefined };
    const exported = await runPack(call.until(signal), options, memory);
    drafts = memory.drafts;
    return exported;
  }

  return watchAndExport({ watched: async () => paths, export: packAgain }, call.task, listeners);
}
