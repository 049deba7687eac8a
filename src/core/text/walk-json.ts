import { createScanner, printParseErrorCode, visit, type JSONVisitor } from 'jsonc-parser';

/** The keys and indexes that lead to a value. */
export type JsonPath = readonly (string | number)[];

export interface JsonFault {
  readonly offset: number;
  readonly cause: string;
}

/** Gets each value in the file's order. An object arrives as an empty `Map` and a list as an empty array. */
type JsonVisitor = (path: JsonPath, offset: number, value: unknown) => void;

/** jsonc-parser recurses, so deeper nesting could overflow the stack. */
const MOST_DEPTH = 256;
const CUT_SHORT = 'the file ends too early; it was probably cut short';
/** What is left of a number, a word or an escape when the file stops in the middle of it. */
const LAST_SCRAP = /^[\w.+\\-]{0,5}$/;
const STRING_ERRORS = [
  'UnexpectedEndOfString',
  'InvalidUnicode',
  'InvalidEscapeCharacter',
  'InvalidCharacter',
];

/** Ends the parse at the first fault; jsonc-parser would carry on through the whole file. */
class FaultFound extends Error {
  constructor(readonly fault: JsonFault) {
    super(fault.cause);
  }
}

function faultAt(text: string, offset: number, cause: string): JsonFault {
  return { offset, cause: LAST_SCRAP.test(text.slice(offset, offset + 6)) ? CUT_SHORT : cause };
}

/** jsonc-parser reports the whole string; this points at the character that breaks it. */
function stringFault(text: string, start: number, length: number): JsonFault {
  const unescaped = text
    .slice(start, start + length)
    .replace(/\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/g, (escape) => ' '.repeat(escape.length));
  // eslint-disable-next-line no-control-regex -- JSON forbids these in a string.
  const offset = start + unescaped.search(/[\\\u0000-\u001f]|$/);
  if (text[offset] === '\\') return faultAt(text, offset, 'a backslash in a string must be written as \\\\');
  return faultAt(text, offset, 'a string has no closing quote, or holds a control character');
}

function depthFault(text: string, offset: number): JsonFault {
  const scanner = createScanner(text, true);
  let depth = 0;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const char = text[scanner.getTokenOffset()];
    if (char === '[' || char === '{') depth++;
    else if (char === ']' || char === '}') depth--;
  }
  if (depth > 0) return { offset: text.length, cause: CUT_SHORT };
  return { offset, cause: 'the values are nested too deeply' };
}

/** Follows jsonc-parser's events to know the current path, and what the text should hold next. */
class JsonWalk {
  private readonly path: (string | number)[] = [];
  private expected: 'value' | 'key' | 'colon' | 'comma' = 'value';
  private lastComma = -1;

  constructor(
    private readonly text: string,
    private readonly onValue?: JsonVisitor,
  ) {}

  readonly events: JSONVisitor = {
    onObjectBegin: (offset) => this.open(offset, new Map(), ''),
    onArrayBegin: (offset) => this.open(offset, [], 0),
    onObjectEnd: () => this.close(),
    onArrayEnd: () => this.close(),
    onObjectProperty: (key) => {
      this.path[this.path.length - 1] = key;
      this.expected = 'colon';
    },
    onLiteralValue: (value, offset) => {
      this.onValue?.(this.path, offset, value);
      this.expected = 'comma';
    },
    onSeparator: (separator, offset) => {
      const step = this.path.at(-1);
      if (separator === ',') this.lastComma = offset;
      if (typeof step === 'number') this.path[this.path.length - 1] = step + 1;
      this.expected = separator === ':' || typeof step === 'number' ? 'value' : 'key';
    },
    onError: (code, offset, length) => {
      const error = printParseErrorCode(code);
      if (STRING_ERRORS.includes(error)) throw new FaultFound(stringFault(this.text, offset, length));
      const cutNumber = error === 'UnexpectedEndOfNumber' && offset + length === this.text.length;
      throw new FaultFound(cutNumber ? { offset, cause: CUT_SHORT } : this.unexpected(offset));
    },
  };

  private open(offset: number, container: unknown, firstStep: '' | 0): void {
    this.onValue?.(this.path, offset, container);
    if (this.path.push(firstStep) > MOST_DEPTH) throw new FaultFound(depthFault(this.text, offset));
    this.expected = firstStep === 0 ? 'value' : 'key';
  }

  private close(): void {
    this.path.pop();
    this.expected = 'comma';
  }

  private unexpected(offset: number): JsonFault {
    const { text, path, expected, lastComma } = this;
    const found = JSON.stringify(text.slice(offset, offset + 20).split(/[\r\n]/)[0]);
    if (path.length === 0 && expected === 'comma' && offset < text.length) {
      return { offset, cause: `expected the end of the file, found ${found}` };
    }
    const closer = typeof path.at(-1) === 'number' ? ']' : '}';
    if (text[offset] === closer && lastComma >= 0 && text.slice(lastComma, offset).trim() === ',') {
      return { offset: lastComma, cause: `there is one comma too many before "${closer}"` };
    }
    const wanted = {
      value: 'a value',
      key: 'a key in double quotes',
      colon: '":"',
      comma: `"," or "${closer}"`,
    };
    return faultAt(text, offset, `expected ${wanted[expected]}, found ${found}`);
  }
}

/**
 * Goes through JSON text for what `JSON.parse` does not tell: where each value starts, the order of keys, and where
 * and why the text is not JSON. It returns the first fault. `onValue` must copy the path if it keeps it.
 */
export function walkJson(text: string, onValue?: JsonVisitor): JsonFault | undefined {
  try {
    visit(text, new JsonWalk(text, onValue).events, { disallowComments: true });
    return undefined;
  } catch (error) {
    if (error instanceof FaultFound) return error.fault;
    throw error;
  }
}
