import { expect } from 'vitest';
import { DEFAULT_TARGET, type ExportTarget, type FormatId } from '../../model/export-target';
import type { Notice } from '../../notice';
import { runAtOnce } from '../../steps';
import type { Atlas, ExportAtlas } from '../atlas';
import type { TextFile } from '../format';
import { formatById } from '../registry';
import { after, write } from './atlases';

/** Replaces text that must be there. */
export function edited(text: string, ...edits: [from: string | RegExp, to: string][]): string {
  return edits.reduce((current, [from, to]) => {
    const next = current.replace(from, to);
    if (next === current) throw new Error(`The text has no ${from}.`);
    return next;
  }, text);
}

/**
 * Exports over `earlier`. It fails unless the files read back as the atlas, and a second export leaves them alone
 * and loses nothing.
 */
export function exportOver(
  format: FormatId,
  earlier: TextFile[],
  atlas: ExportAtlas,
  options: Partial<ExportTarget> = {},
) {
  const target = { ...DEFAULT_TARGET, format, path: `/game/out/${atlas.name}`, ...options };
  const run = (before: TextFile[]) => {
    const notices: Notice[] = [];
    const files = write(format, atlas, { ...after(before), target, report: (it) => notices.push(it) });
    return { files, notices };
  };
  const { files, notices } = run(earlier);
  const places = ({ frames }: Atlas) =>
    frames.map(({ name, page, x, y, width, height, original }) =>
      JSON.stringify([name, page, x, y, width, height, original.x, original.y]),
    );
  expect(places(runAtOnce(formatById(format).readBack!(files, atlas))).sort()).toEqual(places(atlas).sort());
  const again = run([...files, ...earlier]);
  expect(again.files).toEqual(files);
  expect(again.notices.filter(({ severity }) => severity !== 'info')).toEqual([]);
  const said = (severity: string) => notices.filter((it) => it.severity === severity).map((it) => it.message);
  return { files, text: files[0].text, warnings: said('warning'), notes: said('info') };
}
