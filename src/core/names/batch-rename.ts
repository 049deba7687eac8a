import { groupBy } from '../data/group-by';
import type { Sprite } from '../model/sheet';
import { compareSprites } from '../model/sprite-index';
import { inputError } from '../notice';
import { literalPattern } from '../text/patterns';
import type { SpriteName } from './default-names';
import { cleanName, nameKey } from './unique-names';

export interface RenameRule {
  readonly part: keyof SpriteName;
  /** Left blank, the whole name is replaced. */
  readonly find: string;
  /** May hold {name} and {n}, and with a regular expression $1 and the like. */
  readonly replacement: string;
  readonly matchCase: boolean;
  readonly isPattern: boolean;
  readonly start: number;
  /** Numbers are padded with zeros to this length. */
  readonly digits: number;
  readonly restartInEachClass: boolean;
}

export const KEEP_NAMES: RenameRule = {
  part: 'subclass',
  find: '',
  replacement: '{name}',
  matchCase: false,
  isPattern: false,
  start: 1,
  digits: 1,
  restartInEachClass: true,
};

export interface PlannedName {
  readonly sprite: Sprite;
  readonly name: SpriteName;
  readonly changed: boolean;
  readonly fault?: 'blank' | 'taken';
}

function patternOf({ find, isPattern, matchCase }: RenameRule): RegExp {
  if (find === '') return /^.*$/s;
  const text = find.normalize('NFC');
  try {
    return new RegExp(isPattern ? text : literalPattern(text), matchCase ? 'gu' : 'giu');
  } catch (error) {
    const cause = String(error).split(': ').at(-1)?.toLowerCase();
    throw inputError('bad-pattern', `This is not a regular expression: ${cause}.`);
  }
}

function literalReplacement(text: string): string {
  return text.replaceAll('$', '$$$$');
}

/** Gives the new names of sprites that it is called with in order. Only names that match use up a number. */
function renamer(rule: RenameRule): (sprite: Sprite) => SpriteName {
  const pattern = patternOf(rule);
  const template = rule.isPattern ? rule.replacement : literalReplacement(rule.replacement);
  const counts = new Map<string, number>();
  return (sprite: Sprite): SpriteName => {
    const { className, subclass, [rule.part]: old } = sprite;
    if (old.search(pattern) < 0) return { className, subclass };
    const run = rule.restartInEachClass ? className : '';
    const count = counts.get(run) ?? 0;
    counts.set(run, count + 1);
    const replacement = template.replace(/\{name\}|\{n\}/g, (variable) =>
      variable === '{n}' ? String(rule.start + count).padStart(rule.digits, '0') : literalReplacement(old),
    );
    return cleanName({ className, subclass, [rule.part]: old.replace(pattern, replacement) });
  };
}

/** What the rule would make of the chosen sprites, in natural order. A bad pattern throws an `InputError`. */
export function planRename(
  sprites: readonly Sprite[],
  ids: ReadonlySet<string>,
  rule: RenameRule,
): PlannedName[] {
  const chosen = sprites.filter((sprite) => ids.has(sprite.id)).sort(compareSprites);
  const names = chosen.map(renamer(rule));
  const holders = groupBy([...names, ...sprites.filter((sprite) => !ids.has(sprite.id))], nameKey);
  return chosen.map((sprite, at) => {
    const name = names[at];
    const isTaken = holders.get(nameKey(name))?.length !== 1;
    const fault = name[rule.part] === '' ? 'blank' : isTaken ? 'taken' : undefined;
    return { sprite, name, changed: name[rule.part] !== sprite[rule.part], fault };
  });
}
