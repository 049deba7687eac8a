// The checks that a template passes before `mustache` sees it. Its own errors point at the end of the file for
// anything left open, and its parser takes quadratic time on some texts.

import { inputError } from '../../notice';
import { describePlace } from '../../text/place';
import type { TextFile } from '../format';

export interface Tag {
  readonly sigil: string;
  readonly name: string;
  readonly start: number;
  readonly end: number;
}

const MOST_CHARACTERS = 100_000;
const MOST_DEPTH = 32;
const MOST_TAGS = 10_000;

export function failAt({ name, text }: TextFile, offset: number, cause: string): never {
  throw inputError('bad-template', `${name}, ${describePlace(text, offset)}: ${cause}.`, name);
}

function findTags(file: TextFile): Tag[] {
  const { text } = file;
  const tags: Tag[] = [];
  let [opener, closer] = ['{{', '}}'];
  for (let start = text.indexOf(opener); start >= 0;) {
    const inside = start + opener.length;
    const ending = text[inside] === '{' ? `}${closer}` : closer;
    const close = text.indexOf(ending, inside);
    if (close < 0) failAt(file, start, `this tag has no "${ending}"`);
    const content = text.slice(inside, close).trim();
    const sigil = /^[#^/!=>&{]/.exec(content)?.[0] ?? '';
    const tag = { sigil, name: content.slice(sigil.length).trim(), start, end: close + ending.length };
    if (tags.push(tag) > MOST_TAGS) failAt(file, start, 'the template has too many tags');
    if (sigil === '=') {
      [, opener, closer] =
        /^([^\s=]+)\s+([^\s=]+)\s*=$/.exec(tag.name) ??
        failAt(file, start, 'two delimiters should stand here');
    }
    start = text.indexOf(opener, tag.end);
  }
  return tags;
}

/** The tags of a sound template. A fault is an `InputError` at the tag that causes it. */
export function checkedTags(file: TextFile): Tag[] {
  const tags = findTags(file);
  const open: Tag[] = [];
  for (const tag of tags) {
    const { sigil, name, start } = tag;
    if (sigil === '>') failAt(file, start, 'a template cannot include another');
    if (sigil === '/' && open.pop()?.name !== name) failAt(file, start, `no section "${name}" is open here`);
    if ((sigil === '#' || sigil === '^') && open.push(tag) > MOST_DEPTH) {
      failAt(file, start, 'the sections are nested too deeply');
    }
  }
  for (const { name, start } of open) failAt(file, start, `the section "${name}" is never closed`);
  if (file.text.length > MOST_CHARACTERS) {
    const limit = MOST_CHARACTERS.toLocaleString('en');
    failAt(file, MOST_CHARACTERS, `the template passes the limit of ${limit} characters`);
  }
  return tags;
}
