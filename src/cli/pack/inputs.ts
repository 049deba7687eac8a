import { readdirSync, statSync } from 'node:fs';
import { compareNatural } from '../../core/natural-order';
import { InputError, type Notice } from '../../core/notice';
import { fileNameOf, folderOf } from '../../core/paths';
import { isImageFile } from '../../engine/decode/image-files';
import { fileError } from '../../engine/files/file-error';
import { OwnOutputs } from '../../engine/files/manifest';
import { fromNativePath } from '../../engine/files/native-path';

export interface PackInputs {
  readonly folders: readonly string[];
  readonly files: readonly string[];
  /** Files that are not images. Some may be the data files of atlases. */
  readonly others: readonly string[];
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** A shell's "*.png" brings in the last export too. */
export function withoutOwnOutputs(files: readonly string[]): string[] {
  const own = new OwnOutputs();
  for (const folder of new Set(files.map(folderOf))) own.learn(folder, namesIn(folder));
  return files.filter((file) => !own.has(file));
}

/** Sorts the arguments by kind, and each kind by name, so that their order makes no difference. */
export function classifyInputs(args: readonly string[]): PackInputs {
  const folders: string[] = [];
  const files: string[] = [];
  const absent: Notice[] = [];
  for (const path of [...new Set(args.map((arg) => fromNativePath(arg)))].sort(compareNatural)) {
    try {
      (statSync(path).isDirectory() ? folders : files).push(path);
    } catch (error) {
      absent.push(...fileError('read', path, error).notices);
    }
  }
  if (absent.length > 0) throw new InputError(absent);
  const visible = files.filter((path) => !fileNameOf(path).startsWith('.'));
  const isImage = (path: string): boolean => isImageFile(fileNameOf(path));
  return {
    folders,
    files: withoutOwnOutputs(visible.filter(isImage)),
    others: visible.filter((path) => !isImage(path)),
  };
}
