/** The keys and indexes that lead to a value. */
export type JsonPath = readonly (string | number)[];

export interface JsonFault {
  readonly offset: number;
  readonly cause: string;
}

type Expected = 'value' | 'key' | 'colon' | 'comma' | 'end';

const SPACE = /[ \t\r\n]*/y;
const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
// eslint-disable-next-line no-control-regex -- JSON forbids these in a string.
const PLAIN_TEXT = /[^"\\\u0000-\u001f]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
/** What is left of a number, a word or an escape when the file stops in the middle of it. */
const LAST_SCRAP = /[\w.+\\-]{0,5}$/y;

/** Where a match at `from` ends; `from` itself when there is none. */
function skip(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : from;
}

/** The offset of the closing quote, or of whatever breaks the string. */
function endOfString(text: string, quote: number): number {
  for (let at = quote + 1; ;) {
    const stop = skip(PLAIN_TEXT, text, at);
    at = skip(ESCAPE, text, stop);
    if (at === stop) return stop;
  }
}

function faultAt(text: string, offset: number, cause: string): JsonFault {
  const cutShort = skip(LAST_SCRAP, text, offset) === text.length;
  return { offset, cause: cutShort ? 'the file ends too early; it was probably cut short' : cause };
}

function stringFault(text: string, offset: number): JsonFault {
  if (text[offset] === '\\') return faultAt(text, offset, 'a backslash in a string must be written as \\\\');
  return faultAt(text, offset, 'a string has no closing quote, or holds a control character');
}

function unexpected(text: string, offset: number, expected: Expected, closer: string): JsonFault {
  const found = JSON.stringify(text.slice(offset, offset + 20).split(/[\r\n]/)[0]);
  if (expected === 'end') return { offset, cause: `expected the end of the file, found ${found}` };
  const wanted = {
    value: 'a value',
    key: 'a key in double quotes',
    colon: '":"',
    comma: `"," or "${closer}"`,
  };
  return faultAt(text, offset, `expected ${wanted[expected]}, found ${found}`);
}

/**
 * Goes through JSON text for what `JSON.parse` does not tell: where each value starts, and where and why the
 * text is not JSON. It returns the first fault. `visit` must copy the path if it keeps it.
 */
export function walkJson(
  text: string,
  visit?: (path: JsonPath, offset: number) => void,
): JsonFault | undefined {
  const path: (string | number)[] = [];
  const afterValue = (): Expected => (path.length > 0 ? 'comma' : 'end');
  let expected: Expected = 'value';
  let previous = 0;

  for (let at = skip(SPACE, text, 0); expected !== 'end' || at < text.length;) {
    const char = text[at];
    const step = path.at(-1);
    const closer = typeof step === 'number' ? ']' : '}';
    const closes = step !== undefined && char === closer;
    let next = at + 1;

    if (closes && text[previous] === ',') {
      return { offset: previous, cause: `there is one comma too many before "${closer}"` };
    } else if (closes && (expected === 'comma' || '[{'.includes(text[previous]))) {
      path.pop();
      expected = afterValue();
    } else if (expected === 'comma' && char === ',') {
      if (typeof step === 'number') path[path.length - 1] = step + 1;
      expected = typeof step === 'number' ? 'value' : 'key';
    } else if (expected === 'colon' && char === ':') {
      expected = 'value';
    } else if (expected === 'value' && (char === '[' || char === '{')) {
      visit?.(path, at);
      path.push(char === '[' ? 0 : '');
      expected = char === '[' ? 'value' : 'key';
    } else if ((expected === 'value' || expected === 'key') && char === '"') {
      const end = endOfString(text, at);
      if (text[end] !== '"') return stringFault(text, end);
      next = end + 1;
      if (expected === 'key') path[path.length - 1] = JSON.parse(text.slice(at, next)) as string;
      else visit?.(path, at);
      expected = expected === 'key' ? 'colon' : afterValue();
    } else {
      next = skip(LITERAL, text, at);
      if (expected !== 'value' || next === at) return unexpected(text, at, expected, closer);
      visit?.(path, at);
      expected = afterValue();
    }
    previous = at;
    at = skip(SPACE, text, next);
  }
  return undefined;
}
