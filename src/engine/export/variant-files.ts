import { sameData } from '../../core/data/same-data';
import type { EncodingError } from '../../core/export/export-report';
import { framesByPage, type AtlasPage } from '../../core/formats/atlas';
import type { TextFile } from '../../core/formats/format';
import { formatById } from '../../core/formats/registry';
import type { Notice } from '../../core/notice';
import { runPaced } from '../../core/steps';
import type { Likeness } from '../files/existing-file';
import type { OutputFile } from '../files/write-outputs';
import { Pacer } from '../pacer';
import { checkEncoded, ErrorMeter } from './check-encoded';
import { compareImage } from './compare-image';
import { composePage } from './compose';
import { dataFilesOf, type DataFiles } from './data-files';
import { encodePage } from './encode';
import type { PageBuffer } from './export-cache';
import { pageContents } from './page-contents';
import type { PngOptions } from './png-writer';
import { placeOf, type Variant } from './variants';
import { Verifier } from './verify';

export interface VariantOptions extends PngOptions {
  readonly pages: PageBuffer;
  readonly onPage: () => void;
}

export interface VariantOutcome {
  readonly error: EncodingError;
  readonly notices: readonly Notice[];
}

/** Pages that passed their checks by these data files. */
interface CheckedPages {
  readonly texts: readonly TextFile[];
  readonly images: readonly Uint8Array[];
  readonly error: EncodingError;
}

/** A variant comes again only while its sheet and its files are unchanged: see `SheetMemory`. */
const checkedPages = new WeakMap<Variant, CheckedPages>();

function bytesOf({ width, height }: AtlasPage): number {
  return width * height * 4;
}

/** The images, each verified by the data as it reads back and then decoded again, and after them the data files. */
export async function* variantFiles(
  variant: Variant,
  options: VariantOptions,
): AsyncGenerator<OutputFile, VariantOutcome> {
  const { target, atlas, resolved } = variant;
  const { signal } = options;
  const pace = new Pacer('export', { signal });
  let made: Promise<DataFiles> | undefined;
  let verifier: Verifier | undefined;
  const dataFiles = (): Promise<DataFiles> => (made ??= dataFilesOf(variant, pace));
  const newVerifier = async (): Promise<Verifier> => {
    const { texts } = await dataFiles();
    const read = await runPaced(formatById(target.format).readBack?.(texts, atlas) ?? atlas, pace);
    return new Verifier(read, resolved.sheet);
  };

  const pageFile = (index: number, data: Uint8Array): OutputFile => ({
    ...placeOf(variant, atlas.pages[index].image),
    data,
    compare: (existing): Promise<Likeness> => compareImage(data, existing, pace),
  });

  const known = checkedPages.get(variant);
  if (known && sameData(known.texts, (await dataFiles()).texts)) {
    const { files, notices } = await dataFiles();
    yield* [...known.images.map((data, index) => pageFile(index, data)), ...files];
    return { error: known.error, notices };
  }

  const meter = new ErrorMeter();
  const images: Uint8Array[] = [];
  const largest = atlas.pages.reduce((most, page) => Math.max(most, bytesOf(page)), 0);
  for (const [index, frames] of framesByPage(atlas).entries()) {
    options.onPage();
    const { pieces, expectations, crowded } = await pageContents(variant, frames, signal);
    const page = {
      ...atlas.pages[index],
      index,
      data: options.pages.take(bytesOf(atlas.pages[index]), largest),
    };
    await composePage(page, pieces, resolved.sheet, pace);
    const verify = async (): Promise<void> =>
      (verifier ??= await newVerifier()).verify(page, expectations, crowded, pace);
    // Encoding runs on other threads. Meanwhile this one makes the data files and checks the page by them.
    const [encoded] = await Promise.all([encodePage(page, target, options), verify()]);
    await checkEncoded(encoded, page, { meter, pace, premultiplied: atlas.premultiplied });
    options.pages.giveBack(page.data);
    if (options.cache) images.push(encoded.bytes);
    yield pageFile(index, encoded.bytes);
  }
  const { texts, files, notices } = await dataFiles();
  if (options.cache) checkedPages.set(variant, { texts, images, error: meter.figure });
  yield* files;
  return { error: meter.figure, notices };
}
