import {
  atlasProblems,
  requireNoErrors,
  sheetProblems,
  type Strictness,
} from '../../core/export/export-problems';
import { occupancy, type AtlasReport, type ExportReport } from '../../core/export/export-report';
import { imageTypeById } from '../../core/export/image-types';
import { inputFiles } from '../../core/export/target-files';
import type { ExportTarget } from '../../core/model/export-target';
import type { Notice } from '../../core/notice';
import { folderOf, resolvePath } from '../../core/paths';
import type { Draft } from '../../core/resolve/draft';
import { resolve } from '../../core/resolve/resolved-sheet';
import type { TaskOptions } from '../../core/task';
import type { Engine } from '../engine';
import { writeOutputs, type OutputFile } from '../files/write-outputs';
import { PageBuffer, type ExportCache } from './export-cache';
import { variantFiles } from './variant-files';
import { planVariants, type Variant } from './variants';

export interface ExportOptions extends Strictness, TaskOptions {
  /** Reports what would change, and changes nothing. */
  readonly check?: boolean;
  /** Replaces files that are not Spritey's. */
  readonly force?: boolean;
  /** Files besides the sheet's own sources and templates that must not be replaced, such as the project. */
  readonly protect?: readonly string[];
  /** What was noticed on the way here. It is weighed and reported with the export's own notices. */
  readonly notices?: readonly Notice[];
  /** Written together with the outputs or not at all. */
  readonly alongside?: readonly OutputFile[];
  readonly cache?: ExportCache;
  /** Takes the files in place of `writeOutputs`. */
  readonly writer?: typeof writeOutputs;
}

async function* filesOf(
  variants: readonly Variant[],
  options: ExportOptions,
  notices: Notice[],
): AsyncGenerator<OutputFile> {
  const ofMerging: Notice[] = [];
  const onNotice = (notice: Notice): void => void ofMerging.push(notice);
  const total = variants.reduce((sum, { atlas }) => sum + atlas.pages.length, 0);
  let done = 0;
  const onPage = (): void => options.onProgress?.({ stage: 'export', done: done++, total });
  const { cache, signal } = options;
  const pages = cache?.pages ?? new PageBuffer();
  cache?.deflated.startExport();
  for (const variant of variants)
    yield* variantFiles(variant, { pages, cache: cache?.deflated, signal, onPage, onNotice });
  pages.rest();
  notices.push(...requireNoErrors(ofMerging, options));
  options.onProgress?.({ stage: 'write', done: 0, total: 0 });
  yield* options.alongside ?? [];
}

function reportOf({ target, atlas, resolved }: Variant): AtlasReport {
  return {
    path: resolvePath(folderOf(target.path), atlas.name),
    format: target.format,
    scale: atlas.scale,
    sprites: atlas.frames.length,
    animations: atlas.animations.length,
    pages: atlas.pages,
    occupancy: occupancy(resolved),
    verified: imageTypeById(target.image).isLossless(target.quality) ? 'pixels' : 'layout',
  };
}

function keptNotice(path: string): Notice {
  const message = `${path} is no longer exported. It has been changed or is in use, so it was not removed.`;
  return { severity: 'info', code: 'stale-output-kept', message, path };
}

/**
 * Composes, verifies and writes a sheet that `engine` has settled, for each of the targets.
 * On any error it throws an `InputError` with all the notices, and the disk is as it was.
 */
export async function exportSheet(
  draft: Draft,
  targets: readonly ExportTarget[],
  engine: Engine,
  options: ExportOptions = {},
): Promise<ExportReport> {
  const resolved = resolve(draft);
  const ofSheet = sheetProblems(resolved, targets, options.notices);
  requireNoErrors(ofSheet, options);
  const variants = await planVariants(resolved, targets, engine, options);
  const ofAtlases = variants.flatMap(({ target, atlas, notices }) => [
    ...notices,
    ...atlasProblems(target, atlas),
  ]);
  const notices = requireNoErrors([...ofSheet, ...ofAtlases], options);

  const { writer = writeOutputs } = options;
  const { written, unchanged, removed, kept } = await writer(filesOf(variants, options, notices), {
    sources: new Set([...inputFiles(draft, targets), ...(options.protect ?? [])]),
    check: options.check,
    signal: options.signal,
  });
  return {
    atlases: variants.map(reportOf),
    written,
    unchanged,
    removed,
    notices: [...notices, ...kept.map(keptNotice)],
  };
}
