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
import { fileNameOf, folderOf, resolvePath } from '../../core/paths';
import type { Draft } from '../../core/resolve/draft';
import { resolve } from '../../core/resolve/resolved-sheet';
import type { TaskOptions } from '../../core/task';
import type { Engine } from '../engine';
import { replacementNotice, type Likeness } from '../files/existing-file';
import type { Output } from '../files/output-lock';
import { writeOutputs, type OutputFile } from '../files/write-outputs';
import { ErrorMeter } from './check-encoded';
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

/** What is found out while the files are made. */
interface Findings {
  /** One for each variant. */
  readonly meters: readonly ErrorMeter[];
  notices: readonly Notice[];
}

async function* filesOf(
  variants: readonly Variant[],
  options: ExportOptions,
  findings: Findings,
): AsyncGenerator<OutputFile> {
  const total = variants.reduce((sum, { atlas }) => sum + atlas.pages.length, 0);
  let done = 0;
  const onPage = (): void => options.onProgress?.({ stage: 'export', done: done++, total });
  const onNotices = (notices: readonly Notice[]): void => {
    findings.notices = requireNoErrors([...findings.notices, ...notices], options);
  };
  const { cache, signal } = options;
  const pages = cache?.pages ?? new PageBuffer();
  cache?.deflated.startExport();
  for (const [index, variant] of variants.entries()) {
    const meter = findings.meters[index];
    yield* variantFiles(variant, { pages, cache: cache?.deflated, signal, meter, onPage, onNotices });
  }
  pages.rest();
  options.onProgress?.({ stage: 'write', done: 0, total: 0 });
  // Whoever made these has read what they replace.
  for (const file of options.alongside ?? []) yield { ...file, compare: (): Likeness => 'earlier' };
}

function outputsOf(targets: readonly ExportTarget[], { alongside = [] }: ExportOptions): Output[] {
  return [
    ...targets.map(({ path }) => ({ folder: folderOf(path), name: fileNameOf(path) })),
    ...alongside.map(({ folder, name }) => ({ folder, name })),
  ];
}

function reportOf({ target, atlas, resolved }: Variant, meter: ErrorMeter): AtlasReport {
  const isLossless = imageTypeById(target.image).isLossless(target.quality);
  return {
    path: resolvePath(folderOf(target.path), atlas.name),
    format: target.format,
    scale: atlas.scale,
    sprites: atlas.frames.length,
    animations: atlas.animations.length,
    pages: atlas.pages,
    occupancy: occupancy(resolved),
    verified: isLossless ? 'pixels' : 'layout',
    ...(!isLossless && { error: meter.figure }),
  };
}

function keptNotice(path: string): Notice {
  const message = `${path} is no longer exported. It has been changed or is in use, so it was not removed, and it no longer matches the sheet.`;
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

  const findings: Findings = { meters: variants.map(() => new ErrorMeter()), notices };
  const { writer = writeOutputs, check, force, signal, onProgress } = options;
  const { written, unchanged, removed, kept, replaced } = await writer(filesOf(variants, options, findings), {
    outputs: outputsOf(targets, options),
    sources: new Set([...inputFiles(draft, targets), ...(options.protect ?? [])]),
    check,
    force,
    signal,
    onProgress,
  });
  return {
    atlases: variants.map((variant, index) => reportOf(variant, findings.meters[index])),
    written,
    unchanged,
    removed,
    notices: [...findings.notices, ...replaced.map(replacementNotice), ...kept.map(keptNotice)],
  };
}
