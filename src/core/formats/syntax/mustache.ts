// Mustache's variables, sections, comments and delimiters. The `mustache` package reaches prototypes and calls the
// functions that it finds there, and nothing bounds its work; here a template sees plain data and nothing else.

import { LIMITS } from '../../limits';
import { inputError } from '../../notice';
import { describePlace } from '../../text/place';
import type { TextFile } from '../format';

export type TemplateValue = string | number | boolean | readonly TemplateValue[] | TemplateData;
export interface TemplateData {
  readonly [name: string]: TemplateValue;
}

interface Tag {
  readonly kind: 'value' | '#' | '^';
  readonly name: string;
  readonly path: readonly string[];
  readonly offset: number;
  readonly children: Part[];
}
type Part = string | Tag;

const MOST_DEPTH = 32;
const MOST_TAGS = 100_000;
const MOST_STEPS = 20_000_000;
const LINE_REST = /[ \t]*(?:\r?\n|$)/y;

function fail({ name, text }: TextFile, offset: number, cause: string): never {
  throw inputError('bad-template', `${name}, ${describePlace(text, offset)}: ${cause}.`, name);
}

/** A tag that prints nothing takes its line with it when it stands alone there. */
function widenToLine(text: string, start: number, end: number): [start: number, end: number] {
  let lineStart = start;
  while (text[lineStart - 1] === ' ' || text[lineStart - 1] === '\t') lineStart--;
  LINE_REST.lastIndex = end;
  const alone = (lineStart === 0 || text[lineStart - 1] === '\n') && LINE_REST.test(text);
  return alone ? [lineStart, LINE_REST.lastIndex] : [start, end];
}

function parse(file: TextFile): Part[] {
  const { text } = file;
  const root: Part[] = [];
  const open: Tag[] = [];
  let [opener, closer] = ['{{', '}}'];
  let done = 0;
  let tags = 0;
  for (let offset = text.indexOf(opener); offset >= 0; offset = text.indexOf(opener, done)) {
    if (++tags > MOST_TAGS) fail(file, offset, 'the template has too many tags');
    const inside = offset + opener.length;
    const ending = text[inside] === '{' ? `}${closer}` : closer;
    const close = text.indexOf(ending, inside);
    if (close < 0) fail(file, offset, `this tag has no "${ending}"`);
    const content = text.slice(inside, close).trim();
    const sigil = /^[#^/!=>&{]/.exec(content)?.[0] ?? '';
    const name = content.slice(sigil.length).trim();
    const prints = sigil === '' || sigil === '&' || sigil === '{';
    const [start, end] = prints
      ? [offset, close + ending.length]
      : widenToLine(text, offset, close + ending.length);
    const parts = open.at(-1)?.children ?? root;
    if (start > done) parts.push(text.slice(done, start));
    done = end;

    if (sigil === '>') fail(file, offset, 'a template cannot include another');
    else if (sigil === '/') {
      if (open.pop()?.name !== name) fail(file, offset, `no section "${name}" is open here`);
    } else if (sigil === '=') {
      [, opener, closer] =
        /^([^\s=]+)\s+([^\s=]+)\s*=$/.exec(name) ?? fail(file, offset, 'two delimiters should stand here');
    } else if (sigil !== '!') {
      const kind = sigil === '#' || sigil === '^' ? sigil : 'value';
      const tag: Tag = { kind, name, path: name.split('.', MOST_DEPTH), offset, children: [] };
      parts.push(tag);
      if (!prints && open.push(tag) > MOST_DEPTH) fail(file, offset, 'the sections are nested too deeply');
    }
  }
  for (const tag of open) fail(file, tag.offset, `the section "${tag.name}" is never closed`);
  return [...root, text.slice(done)];
}

function fieldOf(value: TemplateValue | undefined, name: string): TemplateValue | undefined {
  return typeof value === 'object' && Object.hasOwn(value, name) ? (value as TemplateData)[name] : undefined;
}

function lookUp({ name, path }: Tag, scopes: readonly TemplateValue[]): TemplateValue | undefined {
  if (name === '.') return scopes.at(-1);
  return path.reduce(
    fieldOf,
    scopes.findLast((scope) => fieldOf(scope, path[0]) !== undefined),
  );
}

/** Nothing is escaped. An unknown name is an error, as a misspelling would otherwise leave a silent gap. */
export function renderTemplate(file: TextFile, data: TemplateData): string {
  let output = '';
  let steps = 0;
  const render = (parts: readonly Part[], scopes: readonly TemplateValue[], offset: number): void => {
    steps += parts.length + scopes.length;
    if (steps > MOST_STEPS)
      fail(file, offset, 'the template repeats too much; look for a list inside a list');
    for (const part of parts) {
      if (typeof part === 'string') output += part;
      else renderTag(part, scopes);
      if (output.length > LIMITS.textFileBytes) {
        fail(
          file,
          offset,
          `the output passes the limit of ${LIMITS.textFileBytes / 2 ** 20} MB for a data file`,
        );
      }
    }
  };
  const renderTag = (tag: Tag, scopes: readonly TemplateValue[]): void => {
    const value = lookUp(tag, scopes) ?? fail(file, tag.offset, `there is no variable "${tag.name}" here`);
    if (tag.kind === 'value') {
      if (typeof value === 'object') fail(file, tag.offset, `"${tag.name}" has parts, so it needs a section`);
      output += String(value);
      return;
    }
    const items: readonly TemplateValue[] = Array.isArray(value) ? value : value ? [value] : [];
    if (tag.kind === '#') for (const item of items) render(tag.children, [...scopes, item], tag.offset);
    else if (items.length === 0) render(tag.children, scopes, tag.offset);
  };
  render(parse(file), [data], 0);
  return output;
}
