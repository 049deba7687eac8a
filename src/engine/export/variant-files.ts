import { framesByPage, type AtlasPage } from '../../core/formats/atlas';
import type { TextFile } from '../../core/formats/format';
import { formatById } from '../../core/formats/registry';
import type { ExportTarget } from '../../core/model/export-target';
import type { Notice } from '../../core/notice';
import { fileNameOf, folderOf, resolvePath } from '../../core/paths';
import { peekTextFile, readTextFile } from '../files/read-text-file';
import type { OutputFile } from '../files/write-outputs';
import { composePage } from './compose';
import { encodePage } from './encode';
import type { PageBuffer } from './export-cache';
import { pageContents } from './page-contents';
import type { PngOptions } from './png-writer';
import type { Variant } from './variants';
import { Verifier } from './verify';

export interface VariantOptions extends PngOptions {
  readonly pages: PageBuffer;
  readonly onPage: () => void;
  readonly onNotice: (notice: Notice) => void;
}

async function templateOf({ format, template }: ExportTarget): Promise<TextFile | undefined> {
  if (format !== 'template' || template === undefined) return undefined;
  return { name: fileNameOf(template), text: await readTextFile(template) };
}

interface DataFiles {
  readonly texts: readonly TextFile[];
  readonly verifier: Verifier;
}

function dataFilesOf(
  { target, atlas, resolved }: Variant,
  template: TextFile | undefined,
  report: VariantOptions['onNotice'],
): DataFiles {
  const format = formatById(target.format);
  const texts = format.write(atlas, {
    target,
    report,
    previous: (name) => peekTextFile(resolvePath(folderOf(target.path), name)),
    template,
  });
  return { texts, verifier: new Verifier(format.readBack?.(texts, atlas) ?? atlas, resolved.sheet) };
}

function bytesOf({ width, height }: AtlasPage): number {
  return width * height * 4;
}

/** The images, each verified by the data as it reads back, and then the data files. */
export async function* variantFiles(variant: Variant, options: VariantOptions): AsyncGenerator<OutputFile> {
  const { target, atlas, resolved } = variant;
  const place = { folder: folderOf(target.path), base: fileNameOf(target.path) };
  const template = await templateOf(target);
  let made: DataFiles | undefined;
  const dataFiles = (): DataFiles => (made ??= dataFilesOf(variant, template, options.onNotice));

  const largest = atlas.pages.reduce((most, page) => Math.max(most, bytesOf(page)), 0);
  for (const [index, frames] of framesByPage(atlas).entries()) {
    options.onPage();
    const { pieces, expectations } = await pageContents(variant, frames, options.signal);
    const page = {
      ...atlas.pages[index],
      index,
      data: options.pages.take(bytesOf(atlas.pages[index]), largest),
    };
    composePage(page, pieces, resolved.sheet);
    // Encoding runs on other threads. Meanwhile this one makes the data files and checks the page by them.
    const [data] = await Promise.all([
      encodePage(page, target, options),
      Promise.resolve().then(() => dataFiles().verifier.verify(page, expectations)),
    ]);
    options.pages.giveBack(page.data);
    yield { ...place, name: page.image, data };
  }
  for (const { name, text } of dataFiles().texts) yield { ...place, name, data: text };
}
