import { TextEdits } from './text-edits';
import type { XmlElement } from './xml-element';
import { xmlAttributes } from './xml-text';

type Attributes = Record<string, string | number | undefined>;

/** Changes elements of a parsed file, whose other text stays as it is. */
export class XmlEdits extends TextEdits {
  /** Undefined removes an attribute. Once for each element. */
  setAttributes(element: XmlElement, changes: Attributes): void {
    const { name, attributes, start, contentStart, end } = element;
    if (Object.entries(changes).every(([key, value]) => attributes.get(key) === value?.toString())) return;
    const all = xmlAttributes({ ...Object.fromEntries(attributes), ...changes });
    this.replace({ start, end: contentStart }, `<${name}${all}${contentStart === end ? '/' : ''}>`);
  }

  replaceElement(element: XmlElement, lines: readonly string[]): void {
    this.replace(element, lines.join(this.lineStartOf(element)));
  }

  addAfter(sibling: XmlElement, lines: readonly string[]): void {
    const lineStart = this.lineStartOf(sibling);
    this.insert(sibling.end, lines.map((line) => lineStart + line).join(''));
  }

  addBefore(sibling: XmlElement, lines: readonly string[]): void {
    const lineStart = this.lineStartOf(sibling);
    this.insert(sibling.start, lines.map((line) => line + lineStart).join(''));
  }

  /** A line break and the element's indentation. */
  private lineStartOf({ start }: XmlElement): string {
    let from = start;
    while (from > 0 && ' \t'.includes(this.original[from - 1])) from--;
    return `\n${this.original.slice(from, start)}`;
  }
}
