import { relative } from 'node:path';
import { isUpToDate, summaryOf, type AtlasReport, type ExportReport } from '../core/export/export-report';
import { formatSize } from '../core/geometry';
import { counted, type Notice } from '../core/notice';
import { folderOf, resolvePath } from '../core/paths';
import { toNativePath } from '../engine/files/native-path';
import type { Result } from './reporter';

function shortPath(path: string): string {
  const near = relative('.', path);
  return near.startsWith('..') ? toNativePath(path) : near;
}

function atlasLine(atlas: AtlasReport): string {
  const size = atlas.pages.length === 1 ? `, ${formatSize(atlas.pages[0])}` : '';
  return `${shortPath(atlas.path)} (${atlas.format}${size}): ${summaryOf(atlas)}`;
}

function filesLine({ written, unchanged, removed }: ExportReport): string {
  const parts = [`${counted(written.length, 'file')} written`];
  if (unchanged.length > 0) parts.push(`${unchanged.length} unchanged`);
  if (removed.length > 0) parts.push(`${removed.length} removed`);
  return parts.join(', ');
}

function atlasFields(atlas: AtlasReport): object {
  const { path, format, scale, sprites, animations, verified } = atlas;
  const pages = atlas.pages.map(({ image, width, height }) => ({
    path: toNativePath(resolvePath(folderOf(path), image)),
    width,
    height,
  }));
  const occupancy = Number(atlas.occupancy.toFixed(4));
  return { path: toNativePath(path), format, scale, sprites, animations, pages, occupancy, verified };
}

function fieldsOf({ atlases, written, unchanged, removed }: ExportReport): Record<string, unknown> {
  const native = (paths: readonly string[]): string[] => paths.map((path) => toNativePath(path));
  return {
    atlases: atlases.map(atlasFields),
    written: native(written),
    unchanged: native(unchanged),
    removed: native(removed),
  };
}

export function exportResult(report: ExportReport): Result {
  const lines = [...report.atlases.map(atlasLine), filesLine(report)];
  return { notices: report.notices, lines, fields: fieldsOf(report) };
}

/** Each file that an export would write or remove is an error. */
export function checkResult(report: ExportReport): Result {
  const stale = (paths: readonly string[], why: string): Notice[] =>
    paths.map((path) => ({ severity: 'error', code: 'stale-output', message: `${path} ${why}.`, path }));
  return {
    notices: [
      ...stale(report.written, 'is out of date or missing'),
      ...stale(report.removed, 'is stale: it is no longer exported'),
      ...report.notices,
    ],
    lines: isUpToDate(report) ? [`${counted(report.unchanged.length, 'file')} up to date`] : [],
    fields: fieldsOf(report),
  };
}
