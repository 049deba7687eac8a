import { inputError, messageOf, type InputError } from '../notice';
import { describePlace, findConflictMarker } from './place';
import { walkJson, type JsonFault } from './walk-json';

/** The error for a fault in the JSON file at `path`. */
export function jsonError(text: string, path: string, { offset, cause }: JsonFault): InputError {
  if (text.trim() === '') return inputError('bad-json', `${path}: the file is empty.`, path);
  const marker = findConflictMarker(text);
  if (marker >= 0) {
    const conflict = 'the file holds merge-conflict markers. Resolve the conflict, then open it again.';
    return inputError('merge-conflict', `${path}, ${describePlace(text, marker)}: ${conflict}`, path);
  }
  return inputError('bad-json', `${path}, ${describePlace(text, offset)}: ${cause}.`, path);
}

/** `JSON.parse`, but it allows a byte-order mark and its errors name the file, the line and the column. */
export function parseJson(text: string, path: string): unknown {
  const json = text.replace(/^\ufeff/, '');
  try {
    return JSON.parse(json);
  } catch (error) {
    throw jsonError(json, path, walkJson(json) ?? { offset: 0, cause: messageOf(error) });
  }
}
