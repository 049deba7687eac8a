// Spritey for programs: plain options in, the command's `--json` report out.
// Nothing here prints, exits or changes a global of its host, and calls may overlap.
import { Call, type CallOptions } from './call/call';
import { AS_PROPERTIES, CALLBACK, required, type OptionRules } from './call/option-rules';
import {
  atlasesReport,
  failureReport,
  reportedNotice,
  SpriteyError,
  type AtlasesReport,
  type InMemory,
  type Report,
  type ReportedNotice,
  type UnpackReport,
} from './call/report';
import {
  EXPORT_RULES,
  PROJECT_RULES,
  runExport,
  type ExportProjectOptions,
  type ProjectOptions,
} from './export/export-project';
import type { Watch } from './export/watch-project';
import { PACK_RULES, type PackOptions } from './pack/options';
import { runPack } from './pack/pack';
import { UNPACK_RULES, type UnpackOptions } from './unpack/options';

export { SpriteyError };
export type { Progress } from '../core/task';
export type { MemoryFile, ReportedAtlas } from './call/report';
export type { AtlasesReport, InMemory, Report, ReportedNotice, UnpackReport, Watch };
export type { ExportProjectOptions, PackOptions, UnpackOptions };

export interface WatchProjectOptions extends ProjectOptions {
  /** Called after the first export and after each later one. A failed one has only `ok` and `notices`. */
  readonly onReport: (report: Report & Partial<AtlasesReport & InMemory>) => void;
  /** Called when something cannot be watched. */
  readonly onNotice?: (notice: ReportedNotice) => void;
}

const WATCH_RULES: OptionRules<WatchProjectOptions> = {
  ...PROJECT_RULES,
  onReport: required(CALLBACK),
  onNotice: CALLBACK,
};

type Unwritten<Options> = Options & { readonly write: false };

/** Turns every failure but a cancel into a `SpriteyError`. `options` may be anything that a caller passed. */
async function reportingFailure<T>(options: CallOptions | undefined, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof SpriteyError || error === options?.signal?.reason) throw error;
    throw new SpriteyError(failureReport(error), { cause: error });
  }
}

/** Packs folders, images and atlases into a sheet, as `spritey pack` does. */
export function pack(options: Unwritten<PackOptions>): Promise<AtlasesReport & InMemory>;
export function pack(options: PackOptions): Promise<AtlasesReport>;
export function pack(options: PackOptions): Promise<AtlasesReport> {
  return reportingFailure(options, async () => {
    const call = Call.begin(options, PACK_RULES, AS_PROPERTIES);
    return atlasesReport(await runPack(call, options));
  });
}

/** Exports a project's targets, as `spritey export` does. */
export function exportProject(options: Unwritten<ExportProjectOptions>): Promise<AtlasesReport & InMemory>;
export function exportProject(options: ExportProjectOptions): Promise<AtlasesReport>;
export function exportProject(options: ExportProjectOptions): Promise<AtlasesReport> {
  return reportingFailure(options, async () => {
    const call = Call.begin(options, EXPORT_RULES, AS_PROPERTIES);
    const report = atlasesReport(await runExport(call, options));
    if (report.ok) return report;
    throw new SpriteyError(report);
  });
}

/** Turns an atlas or a plain sheet into single images, as `spritey unpack` does. */
export function unpack(options: Unwritten<UnpackOptions>): Promise<UnpackReport & InMemory>;
export function unpack(options: UnpackOptions): Promise<UnpackReport>;
export function unpack(options: UnpackOptions): Promise<UnpackReport> {
  return reportingFailure(options, async () => {
    const call = Call.begin(options, UNPACK_RULES, AS_PROPERTIES);
    return (await import('./unpack/unpack')).runUnpack(call, options);
  });
}

/**
 * Exports a project now and whenever it or its art changes, as `spritey export --watch` does.
 * It resolves once changes are heard, and rejects if the project cannot be opened.
 */
export function watchProject(options: WatchProjectOptions): Promise<Watch> {
  return reportingFailure(options, async () => {
    const call = Call.begin(options, WATCH_RULES, AS_PROPERTIES);
    const { onReport, onNotice } = options;
    return (await import('./export/watch-project')).runWatch(call, options, {
      onExport: (exported) => onReport(atlasesReport(exported)),
      onFailure: (error) => onReport(failureReport(error)),
      onNotice: (notice) => onNotice?.(reportedNotice(notice)),
    });
  });
}
