import { chmodSync } from 'node:fs';
import { filesIn, tempFolder } from '../../testing/folders';
import { writeFiles } from '../../testing/pictures';
import { writeOutputs, type OutputFile, type WriteOptions } from '../write-outputs';

/** A temporary folder with these files, which other users may enter. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = tempFolder();
  chmodSync(folder, 0o755);
  writeFiles(folder, files);
  return folder;
}

/** Every file below `folder`, hidden ones too, with its text. */
export function readTree(folder: string): Record<string, string> {
  return Object.fromEntries([...filesIn(folder)].map(([name, bytes]) => [name, bytes.toString()]));
}

export function setOfFiles(folder: string, set: Record<string, string>, base = 'sheet'): OutputFile[] {
  return Object.entries(set).map(([name, data]) => ({ folder, base, name, data }));
}

/** Locks the outputs that the files belong to. */
export function writeAll(files: OutputFile[], options: Partial<WriteOptions> = {}) {
  const outputs = files.map(({ folder, base }) => ({ folder, name: base }));
  return writeOutputs(files, { outputs, sources: [], ...options });
}

export function writeSet(folder: string, set: Record<string, string>, options: Partial<WriteOptions> = {}) {
  return writeAll(setOfFiles(folder, set), options);
}

/** Without the manifests and the staged files. */
export function visibleFiles(folder: string) {
  return Object.fromEntries(Object.entries(readTree(folder)).filter(([name]) => !name.startsWith('.')));
}
