import type { Pace } from '../../core/pace';
import { decodeSource } from '../decode/decode-source';
import type { DecodedSource } from '../decode/decoded-source';
import { fileError } from '../files/file-error';
import { inspectSource, readSource } from './source-file';

/** Decodes a file past the engine's cache. A fault of the file is an `InputError` that names it. */
export async function readImage(path: string, pace: Pace): Promise<DecodedSource> {
  const file = inspectSource(path);
  const bytes = file.status === 'present' ? readSource(path, file) : file;
  if ('status' in bytes) throw fileError('read', path, bytes.cause ?? 'there is no such file');
  await pace.giveWay();
  try {
    return await decodeSource(bytes, path);
  } catch (error) {
    throw fileError('read', path, error);
  }
}
