import { inputError } from '../../notice';
import { parseJson } from '../../text/parse-json';
import type { TextFile } from '../format';
import { parseNumber } from './decimal';

/** Goes in front of every key, so that JavaScript keeps "10" before "2" and has no use for "__proto__". */
const MARK = '$';
const MOST_ITEMS = 1_000_000;
const KEY_END = /\s*:/y;
// eslint-disable-next-line no-control-regex -- Aseprite writes them unescaped
const CONTROL = /[\u0000-\u001f]/g;

/** Escapes raw control characters in strings, and marks the keys if asked to. */
function rewriteStrings(text: string, mark: string): string {
  const parts: string[] = [];
  let done = 0;
  for (let open = text.indexOf('"'); open >= 0; open = text.indexOf('"', done + 1)) {
    let close = open + 1;
    while (close < text.length && text[close] !== '"') close += text[close] === '\\' ? 2 : 1;
    KEY_END.lastIndex = close + 1;
    const body = text.slice(open + 1, close).replace(CONTROL, (raw) => JSON.stringify(raw).slice(1, -1));
    parts.push(text.slice(done, open + 1), KEY_END.test(text) ? mark + body : body);
    done = close;
  }
  return parts.join('') + text.slice(done);
}

interface JsonDocument {
  readonly file: string;
  readonly mark: string;
}

/** A value in a JSON file that knows its place, so that every complaint about it can name that. */
export class JsonValue {
  private constructor(
    private readonly value: unknown,
    private readonly source: JsonDocument,
    private readonly parent?: JsonValue,
    private readonly key: string | number = '',
  ) {}

  static parse({ name, text }: TextFile): JsonValue {
    const mark = /"\d+"\s*:/.test(text) ? MARK : '';
    const source = { file: name, mark };
    try {
      return new JsonValue(JSON.parse(mark ? rewriteStrings(text, mark) : text), source);
    } catch {
      try {
        return new JsonValue(JSON.parse(rewriteStrings(text.replace(/^\ufeff/, ''), mark)), source);
      } catch {
        // Parsed as it stands, the text fails with its true line and column.
        return new JsonValue(parseJson(text, name), { file: name, mark: '' });
      }
    }
  }

  get exists(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  get isList(): boolean {
    return Array.isArray(this.value);
  }

  get isObject(): boolean {
    return typeof this.value === 'object' && this.exists && !this.isList;
  }

  private get path(): string {
    const above = this.parent?.path ?? '';
    if (!this.parent) return '';
    if (typeof this.key === 'number' || !/^[a-z_]\w*$/i.test(this.key)) {
      return `${above}[${JSON.stringify(this.key)}]`;
    }
    return above === '' ? this.key : `${above}.${this.key}`;
  }

  fail(cause: string): never {
    const { file } = this.source;
    throw inputError('bad-atlas', `${file}, at ${this.path || 'the top level'}: ${cause}.`, file);
  }

  private expected(kind: string): never {
    this.fail(this.exists ? `this should be ${kind}` : `${kind} is missing`);
  }

  /** A field, which need not exist; nor need this value. */
  get(key: string): JsonValue {
    if (this.exists && !this.isObject) this.expected('an object');
    const fields = (this.value ?? {}) as Record<string, unknown>;
    const marked = this.source.mark + key;
    return new JsonValue(Object.hasOwn(fields, marked) ? fields[marked] : undefined, this.source, this, key);
  }

  /** Undefined in place of a value that is missing or null. */
  optional(key: string): JsonValue | undefined {
    const field = this.get(key);
    return field.exists ? field : undefined;
  }

  /** In the file's order. A missing object has none. */
  entries(): [key: string, value: JsonValue][] {
    if (this.exists && !this.isObject) this.expected('an object');
    return Object.entries(this.value ?? {}).map(([marked, value]) => {
      const key = marked.slice(this.source.mark.length);
      return [key, new JsonValue(value, this.source, this, key)];
    });
  }

  /** A missing list has none. */
  items(): JsonValue[] {
    const list = this.value ?? [];
    if (!Array.isArray(list)) this.expected('a list');
    if (list.length > MOST_ITEMS) this.fail('this list is longer than any atlas needs');
    return list.map((value, index) => new JsonValue(value, this.source, this, index));
  }

  number(): number {
    const value = typeof this.value === 'string' ? parseNumber(this.value) : this.value;
    return typeof value === 'number' && Number.isFinite(value) ? value + 0 : this.expected('a number');
  }

  text(): string {
    if (typeof this.value === 'number') return String(this.value);
    return typeof this.value === 'string' ? this.value : this.expected('a name');
  }

  flag(): boolean {
    const value = this.value ?? false;
    return typeof value === 'boolean' ? value : this.expected('true or false');
  }
}
