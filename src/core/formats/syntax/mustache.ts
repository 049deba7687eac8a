import Mustache from 'mustache';
import { LIMITS } from '../../limits';
import type { TextFile } from '../format';
import { checkedTags, failAt } from './template-tags';

export type TemplateValue = string | number | boolean | readonly TemplateValue[] | TemplateData;
export interface TemplateData {
  readonly [name: string]: TemplateValue;
}

/** mustache's `[kind, name or text, offset, ...]`, which its type definitions give as strings. */
type Token = string[];

/** Longer than any path in the data, so that a name of thousands of dots is no work. */
const MOST_PATH_STEPS = 32;
const MOST_STEPS = 20_000_000;
/**
 * A tag takes its line with it only if it stands alone there, but mustache also drops a line of several section tags.
 * This goes between such tags to keep the line, and is never printed. A decoded file cannot hold it.
 */
const KEEP_LINE = '\0';

function markSharedLines(file: TextFile): string {
  const { text } = file;
  let marked = '';
  let done = 0;
  for (const { start, end } of checkedTags(file)) {
    const gap = text.slice(done, start);
    marked += (done > 0 && /^[ \t]*$/.test(gap) ? KEEP_LINE : '') + text.slice(done, end);
    done = end;
  }
  return marked + text.slice(done);
}

function fieldOf(value: TemplateValue | undefined, name: string): TemplateValue | undefined {
  return typeof value === 'object' && Object.hasOwn(value, name) ? (value as TemplateData)[name] : undefined;
}

/** Shows the data without prototypes. mustache's own lookup would call `frames.pop` or `name.constructor`. */
class Scope extends Mustache.Context {
  constructor(
    private readonly data: TemplateValue,
    private readonly outer?: Scope,
  ) {
    super(data, outer);
  }

  override push(data: TemplateValue): Scope {
    return new Scope(data, this);
  }

  override lookup(name: string): TemplateValue | undefined {
    return name === '.' ? this.data : this.find(name.split('.', MOST_PATH_STEPS));
  }

  private find(path: readonly string[]): TemplateValue | undefined {
    return fieldOf(this.data, path[0]) === undefined
      ? this.outer?.find(path)
      : path.reduce(fieldOf, this.data);
  }
}

/** Renders one template once, so the writer's template cache goes with it. */
class StrictWriter extends Mustache.Writer {
  private readonly template: string;
  private readonly sections: Token[] = [];
  private steps = 0;
  private printed = 0;

  constructor(private readonly file: TextFile) {
    super();
    this.template = markSharedLines(file);
  }

  renderWith(data: TemplateData): string {
    return this.render(this.template, new Scope(data));
  }

  override renderTokens(tokens: Token[], scope: Scope): string {
    this.steps += tokens.length + this.sections.length + 1;
    if (this.steps > MOST_STEPS) this.fail('the template repeats too much; look for a list inside a list');
    return super.renderTokens(tokens, scope);
  }

  override renderSection(token: Token, scope: Scope): string {
    // mustache opens no scope for `true`, where "{{.}}" should print it.
    const inner = this.valueOfTag(token, scope) === true ? scope.push(true) : scope;
    return this.inSection(token, () => super.renderSection(token, inner));
  }

  override renderInverted(token: Token, scope: Scope): string {
    this.valueOfTag(token, scope);
    return this.inSection(token, () => super.renderInverted(token, scope));
  }

  override escapedValue(token: Token, scope: Scope): string {
    return this.unescapedValue(token, scope);
  }

  override unescapedValue(token: Token, scope: Scope): string {
    const value = this.valueOfTag(token, scope);
    if (typeof value === 'object') this.fail(`"${token[1]}" has parts, so it needs a section`, token);
    return this.print(String(value));
  }

  override rawValue([, text]: Token): string {
    return this.print(text.replaceAll(KEEP_LINE, ''));
  }

  private valueOfTag(token: Token, scope: Scope): TemplateValue {
    return scope.lookup(token[1]) ?? this.fail(`there is no variable "${token[1]}" here`, token);
  }

  private inSection(token: Token, render: () => string): string {
    this.sections.push(token);
    const output = render();
    this.sections.pop();
    return output;
  }

  private print(text: string): string {
    this.printed += text.length;
    if (this.printed > LIMITS.textFileBytes) {
      this.fail(`the output passes the limit of ${LIMITS.textFileBytes / 2 ** 20} MB for a data file`);
    }
    return text;
  }

  private fail(cause: string, token = this.sections.at(-1)): never {
    const before = this.template.slice(0, Number(token?.[2] ?? 0));
    failAt(this.file, before.replaceAll(KEEP_LINE, '').length, cause);
  }
}

/** Nothing is escaped. An unknown name is an error, as a misspelling would otherwise leave a silent gap. */
export function renderTemplate(file: TextFile, data: TemplateData): string {
  return new StrictWriter(file).renderWith(data);
}
