import type { TextFile } from '../../core/formats/format';
import { isAtlasData } from '../../core/formats/recognise-data';
import { formatById } from '../../core/formats/registry';
import { LIMITS } from '../../core/limits';
import type { ExportTarget } from '../../core/model/export-target';
import { InputError, type Notice } from '../../core/notice';
import { extensionOf, fileNameOf, folderOf, resolvePath } from '../../core/paths';
import { decodeLossy } from '../../core/text/decode-text';
import type { Likeness } from '../files/existing-file';
import { peekTextFile, readTextFile } from '../files/read-text-file';
import type { OutputFile } from '../files/write-outputs';
import type { Variant } from './variants';

export interface DataFiles {
  readonly texts: readonly TextFile[];
  readonly files: readonly OutputFile[];
  /** What could not be kept of the files that were merged. */
  readonly notices: readonly Notice[];
}

export async function templateOf({ format, template }: ExportTarget): Promise<TextFile | undefined> {
  if (format !== 'template' || template === undefined) return undefined;
  return { name: fileNameOf(template), text: await readTextFile(template) };
}

/** Gives a format the text of the files that it merges with. */
class PreviousFiles {
  /** By name. One that is of another kind, or is not to be merged, has no text. */
  private readonly texts = new Map<string, string | undefined>();
  /** Why a file cannot be merged, by name. */
  readonly faults = new Map<string, Notice>();

  constructor(
    private readonly folder: string,
    private readonly extensions: readonly string[],
  ) {}

  get hasAny(): boolean {
    return [...this.texts.values()].some((text) => text !== undefined);
  }

  read(name: string): string | undefined {
    if (!this.texts.has(name)) {
      const text = peekTextFile(resolvePath(this.folder, name));
      // A format may also look at an engine's own files, such as project.godot, which it never writes.
      const mayBeOutput = this.extensions.includes(extensionOf(name));
      this.texts.set(
        name,
        text !== undefined && (!mayBeOutput || isAtlasData({ name, text })) ? text : undefined,
      );
    }
    return this.texts.get(name);
  }

  /** Passes over the file that an error says cannot be merged. False for any other error. */
  giveUpOn(error: unknown): boolean {
    if (!(error instanceof InputError)) return false;
    const [fault] = error.notices;
    const { code, path } = fault;
    const names = [...this.texts.keys()].filter((name) => this.texts.get(name) !== undefined);
    const name = names.find((it) => resolvePath(this.folder, it) === resolvePath(this.folder, path ?? ''));
    if (code !== 'cannot-merge' || name === undefined) return false;
    this.texts.set(name, undefined);
    this.faults.set(name, fault);
    return true;
  }
}

/** A variant's data, merged with what an engine's editor has added to the last export's. */
export function dataFilesOf({ target, atlas }: Variant, template?: TextFile): DataFiles {
  const format = formatById(target.format);
  const place = { folder: folderOf(target.path), base: fileNameOf(target.path) };
  const previous = new PreviousFiles(place.folder, format.extensions);
  const merge = (): Omit<DataFiles, 'files'> => {
    for (;;) {
      const notices: Notice[] = [];
      const report = (notice: Notice): void => void notices.push(notice);
      try {
        return {
          texts: format.write(atlas, { target, template, report, previous: (name) => previous.read(name) }),
          notices,
        };
      } catch (error) {
        if (!previous.giveUpOn(error)) throw error;
      }
    }
  };
  const { texts, notices } = merge();
  const alone = { target, template, report: (): void => undefined, previous: (): undefined => undefined };
  const unmerged = new Map(
    previous.hasAny ? format.write(atlas, alone).map(({ name, text }) => [name, text]) : [],
  );
  const files = texts.map(({ name, text, merged }): OutputFile => {
    const compare = (existing: Buffer): Likeness => {
      const isData = merged
        ? previous.read(name) !== undefined
        : isAtlasData({ name, text: decodeLossy(existing.subarray(0, LIMITS.textFileBytes)) });
      return isData ? 'alike' : 'other';
    };
    return {
      ...place,
      name,
      data: text,
      merged,
      unmerged: unmerged.get(name),
      compare,
      refusal: previous.faults.get(name),
    };
  });
  // Such a file is not replaced, but what it holds does not reach the new ones.
  const passedOver = [...previous.faults].filter(([name]) => !texts.some((text) => text.name === name));
  return {
    texts,
    files,
    notices: [...notices, ...passedOver.map(([, fault]): Notice => ({ ...fault, severity: 'warning' }))],
  };
}
