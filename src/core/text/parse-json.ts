import { inputError, messageOf, type InputError } from '../notice';
import { describePlace } from './place';
import { walkJson } from './walk-json';

const CONFLICT_MARKER = /^(?:<{7}|={7}|>{7}|\|{7})(?: |$)/m;

function explain(text: string, path: string, error: unknown): InputError {
  if (text.trim() === '') return inputError('bad-json', `${path}: the file is empty.`, path);
  const marker = text.search(CONFLICT_MARKER);
  if (marker >= 0) {
    const cause = 'the file holds merge-conflict markers. Resolve the conflict, then open it again.';
    return inputError('merge-conflict', `${path}, ${describePlace(text, marker)}: ${cause}`, path);
  }
  const { offset, cause } = walkJson(text) ?? { offset: 0, cause: messageOf(error) };
  return inputError('bad-json', `${path}, ${describePlace(text, offset)}: ${cause}.`, path);
}

/** `JSON.parse`, but it allows a byte-order mark and its errors name the file, the line and the column. */
export function parseJson(text: string, path: string): unknown {
  const json = text.replace(/^\ufeff/, '');
  try {
    return JSON.parse(json);
  } catch (error) {
    throw explain(json, path, error);
  }
}
