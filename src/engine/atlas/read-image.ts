import { decodeSource } from '../decode/decode-source';
import type { DecodedSource } from '../decode/decoded-source';
import { fileError } from '../files/file-error';
import { inspectSource, readSource } from '../images/source-file';

/** Decodes a file past the engine's cache. Every failure is an `InputError` that names it. */
export async function readImage(path: string): Promise<DecodedSource> {
  const file = inspectSource(path);
  const bytes = file.status === 'present' ? readSource(path, file) : file;
  if ('status' in bytes) throw fileError('read', path, bytes.cause ?? 'there is no such file');
  try {
    return await decodeSource(bytes, path);
  } catch (error) {
    throw fileError('read', path, error);
  }
}
