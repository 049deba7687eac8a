// A reader for the plain XML that atlases use. It knows no entities but XML's own five, so nothing is ever fetched
// or multiplied; it works in one pass without recursion, and each element remembers its place.

import { LIMITS } from '../../limits';
import { inputError } from '../../notice';
import { describePlace } from '../../text/place';
import type { TextFile } from '../format';
import { parseNumber } from './decimal';

const MOST_DEPTH = 64;
/** A property list, the wordiest kind, has some twenty for each frame. */
const MOST_ELEMENTS = 24 * LIMITS.sprites;
const OPEN_TAG = /<([^\s<>/=!?"']+)/y;
const ATTRIBUTE = /\s*([^\s<>/="']+)\s*=\s*(?:"([^"<]*)"|'([^'<]*)')/y;
const TAG_END = /\s*(\/?)>/y;
const CLOSE_TAG = /<\/([^\s<>]+)\s*>/y;
const DOCTYPE = /<!DOCTYPE[^>[]*([>[])/y;
const ENTITIES = new Map([
  ['amp', '&'],
  ['lt', '<'],
  ['gt', '>'],
  ['quot', '"'],
  ['apos', "'"],
]);

function failAt({ name, text }: TextFile, offset: number, cause: string): never {
  throw inputError('bad-atlas', `${name}, ${describePlace(text, offset)}: ${cause}.`, name);
}

export class XmlElement {
  readonly attributes = new Map<string, string>();
  readonly children: XmlElement[] = [];
  text = '';

  constructor(
    readonly name: string,
    private readonly file: TextFile,
    private readonly offset: number,
  ) {}

  fail(cause: string): never {
    failAt(this.file, this.offset, cause);
  }

  childrenNamed(name: string): XmlElement[] {
    return this.children.filter((child) => child.name === name);
  }

  attribute(name: string): string {
    return this.attributes.get(name) ?? this.fail(`<${this.name}> has no "${name}"`);
  }

  number(name: string, fallback?: number): number {
    if (fallback !== undefined && !this.attributes.has(name)) return fallback;
    return parseNumber(this.attribute(name)) ?? this.fail(`"${name}" should be a number`);
  }
}

class XmlReader {
  private at = 0;
  private elements = 0;
  private readonly text: string;

  constructor(private readonly file: TextFile) {
    this.text = file.text;
  }

  read(): XmlElement {
    const top = new XmlElement('', this.file, 0);
    const open = [top];
    while (this.at < this.text.length) this.step(open, open[open.length - 1]);
    if (open.length > 1) this.fail(`the file ends before <${open[open.length - 1].name}> is closed`);
    top.children.at(1)?.fail('there is a second root element');
    return top.children.at(0) ?? this.fail('the file has no element');
  }

  private step(open: XmlElement[], parent: XmlElement): void {
    if (this.text[this.at] !== '<')
      parent.text += this.unescape(this.textBeforeTag().replace(/\r\n?/g, '\n'));
    else if (this.skip('<!--')) this.until('-->');
    else if (this.skip('<?')) this.until('?>');
    else if (this.skip('<![CDATA[')) parent.text += this.until(']]>');
    else if (this.text.startsWith('<!', this.at)) this.skipDoctype();
    else if (this.text.startsWith('</', this.at)) {
      const start = this.at;
      if (this.match(CLOSE_TAG)?.[1] !== parent.name) {
        failAt(this.file, start, parent.name ? `</${parent.name}> should come here` : 'this closes nothing');
      }
      open.pop();
    } else {
      const element = this.openTag();
      parent.children.push(element);
      const end = this.match(TAG_END) ?? this.fail(`<${element.name}> is malformed or cut short`);
      if (end[1] === '' && open.push(element) > MOST_DEPTH) this.fail('the elements are nested too deeply');
    }
  }

  private openTag(): XmlElement {
    const start = this.at;
    const name = this.match(OPEN_TAG)?.[1] ?? this.fail('an element name should follow "<"');
    if (++this.elements > MOST_ELEMENTS) this.fail('the file has more elements than any atlas needs');
    const element = new XmlElement(name, this.file, start);
    for (let found = this.match(ATTRIBUTE); found; found = this.match(ATTRIBUTE)) {
      element.attributes.set(found[1], this.unescape((found[2] ?? found[3]).replace(/\r\n|[\t\n\r]/g, ' ')));
    }
    return element;
  }

  private skipDoctype(): void {
    const end = this.match(DOCTYPE)?.[1] ?? this.fail('this declaration is malformed or cut short');
    if (end === '[') this.fail('the file declares entities of its own, which Spritey does not expand');
  }

  private unescape(raw: string): string {
    return raw.replace(/&(#?\w{1,32});/g, (whole, name: string) => {
      const code = /^#(?:\d+|x[\da-f]+)$/i.test(name) ? Number(`0${name.slice(1)}`) : 0;
      if (code > 0 && code <= 0x10ffff) return String.fromCodePoint(code);
      return ENTITIES.get(name) ?? this.fail(`the entity ${whole} is unknown`);
    });
  }

  private textBeforeTag(): string {
    const start = this.at;
    const end = this.text.indexOf('<', start);
    this.at = end < 0 ? this.text.length : end;
    return this.text.slice(start, this.at);
  }

  private until(end: string): string {
    const start = this.at;
    const found = this.text.indexOf(end, start);
    if (found < 0) this.fail(`the file ends before "${end}"`);
    this.at = found + end.length;
    return this.text.slice(start, found);
  }

  private skip(start: string): boolean {
    const found = this.text.startsWith(start, this.at);
    if (found) this.at += start.length;
    return found;
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  private fail(cause: string): never {
    failAt(this.file, this.at, cause);
  }
}

/** The root element. A fault is an `InputError` with its line and column. */
export function parseXml(file: TextFile): XmlElement {
  return new XmlReader(file).read();
}
