import type { Notice } from '../../core/notice';
import { isAsListed, withPlainLineEnds } from './manifest';

/** How a file on disk relates to the new content, though their bytes differ. */
export type Likeness =
  /** It means the same, such as equal pixels in other bytes. */
  | 'equal'
  /** The new content was made from it, so nothing is lost. */
  | 'earlier'
  /** It is of the same kind: an image, or an atlas's data. */
  | 'alike'
  | 'other';

export interface NewContent {
  readonly data: string | Uint8Array;
  /** Asked if a file with other bytes is in the way. Left out, that file is of another kind. */
  readonly compare?: (existing: Buffer) => Likeness | Promise<Likeness>;
  /** An engine's editor writes this file too, so the manifest does not vouch for it. */
  readonly merged?: boolean;
  /** Says better than `foreignFileError` why the file in the way is not replaced. */
  readonly refusal?: Notice;
}

/** What stands where an output is to go. */
export type Verdict =
  | 'up-to-date'
  /** It can be replaced without a word. */
  | 'own'
  /** Spritey wrote it, and somebody has changed it since. */
  | 'edited'
  /** Another tool's image or atlas. */
  | 'alike'
  | 'foreign';

/** `listed` has the hashes that the manifest knows for this name. */
export async function judgeExisting(
  existing: Buffer | undefined,
  bytes: Buffer,
  { data, compare, merged }: NewContent,
  listed: readonly string[],
): Promise<Verdict> {
  if (!existing) return listed.length > 0 && !merged ? 'edited' : 'foreign';
  if (existing.equals(bytes)) return 'up-to-date';
  if (typeof data === 'string' && withPlainLineEnds(existing).equals(withPlainLineEnds(bytes)))
    return 'up-to-date';
  if (existing.length === 0) return 'own';
  const isOwn = isAsListed(existing, listed);
  // Of text, only its kind is left to ask.
  if (isOwn && typeof data === 'string') return 'own';
  const likeness = (await compare?.(existing)) ?? 'other';
  if (likeness === 'equal') return 'up-to-date';
  if (isOwn || likeness === 'earlier') return 'own';
  if (listed.length === 0) return likeness === 'alike' ? 'alike' : 'foreign';
  if (!merged) return 'edited';
  return likeness === 'alike' ? 'own' : 'foreign';
}

export function foreignFileError(path: string): Notice {
  const message = `Cannot write ${path}: a file is there that is not Spritey's, and is not an image or an atlas's data.`;
  return { severity: 'error', code: 'foreign-file', message, path };
}

/** A file that was not as Spritey left it, and has been written over. */
export interface Replacement {
  readonly path: string;
  readonly was: Extract<Verdict, 'edited' | 'alike' | 'foreign'>;
  readonly merged: boolean;
}

export function replacementNotice({ path, was, merged }: Replacement): Notice {
  const story =
    was === 'edited'
      ? 'had been changed since it was exported, and was replaced'
      : `was not from this export, and was ${merged && was === 'alike' ? 'merged with it' : 'replaced'}`;
  return { severity: 'info', code: 'file-replaced', message: `${path} ${story}.`, path };
}
