import { InputError, inputError, messageOf } from '../../core/notice';

const CAUSES = new Map([
  ['ENOENT', 'there is no such file or folder'],
  ['EACCES', 'permission is denied'],
  ['EPERM', 'permission is denied, or another program is using it'],
  ['EBUSY', 'another program is using it'],
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'the disk quota is used up'],
  ['EFBIG', 'the file is larger than the disk or the system allows'],
  ['EROFS', 'the disk is read-only'],
  ['EISDIR', 'it is a folder'],
  ['ENOTDIR', 'a part of its path is a file, not a folder'],
  ['EEXIST', 'a file is in the way'],
  ['ELOOP', 'its links form a loop'],
  ['ENAMETOOLONG', 'its name is too long'],
  ['EMFILE', 'too many files are open'],
  ['ENFILE', 'too many files are open'],
  ['EXDEV', 'it is on another disk than its folder'],
  ['ENXIO', 'it is not a regular file'],
  ['EIO', 'the disk reported an error'],
]);

/** "ENOENT" and the like; undefined for an error that does not come from the system. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

export function isMissing(error: unknown): boolean {
  const code = errorCode(error);
  return code === 'ENOENT' || code === 'ENOTDIR';
}

/** Why a file operation failed, in plain words and without the file's name: "the disk is full". */
export function causeOf(error: unknown): string {
  return CAUSES.get(errorCode(error) ?? '') ?? messageOf(error);
}

/** "Cannot write /a/b.png: the disk is full." `reason` is a caught error or the cause in words. */
export function fileError(verb: 'read' | 'write' | 'remove', path: string, reason: unknown): InputError {
  if (reason instanceof InputError) return reason;
  return inputError(`cannot-${verb}`, `Cannot ${verb} ${path}: ${causeOf(reason)}.`, path);
}
