import { patched, sameData } from '../../core/data/same-data';
import { spriteLabel, type Sheet } from '../../core/model/sheet';
import {
  MATCH_ALL,
  RULE_KEYS,
  ruleFault,
  type Rule,
  type RuleKey,
  type RuleSettings,
} from '../../core/model/rule';
import { quoted, type Notice } from '../../core/notice';
import { globMatcher } from '../../core/text/patterns';
import { fromNativePattern } from '../../engine/files/native-pattern';
import { listOf, type OptionRule, type OptionRules, type Wording } from '../call/option-rules';

/** Each item is a rule, written as in the flag: an optional glob for "class/subclass", "=", and the value. */
export interface RuleOptions {
  /** Such as "0.5,1" or "hero/**=0.5,1", in fractions of the untrimmed image. */
  readonly pivot?: readonly string[];
  /** Such as "ui/panel=8,8,8,8": left, top, right and bottom. */
  readonly borders?: readonly string[];
  readonly fps?: readonly (string | number)[];
  /** For art that was drawn at this many times the game's size. */
  readonly sourceScale?: readonly (string | number)[];
}

type RuleOption = keyof RuleOptions;

const NUMBER = /^\s*[+-]?(?:\d+\.?\d*|\.\d+)\s*$/;

interface RuleSyntax {
  readonly count: number;
  readonly advice: string;
  readonly needsGlob?: true;
  settingsOf(numbers: readonly number[]): RuleSettings;
}

const SYNTAX: Readonly<Record<RuleOption, RuleSyntax>> = {
  pivot: {
    count: 2,
    advice: 'Give two fractions, such as 0.5,1 or hero/**=0.5,1.',
    settingsOf: ([x, y]) => ({ pivot: { x, y } }),
  },
  borders: {
    count: 4,
    advice: 'Give a glob and four borders, such as ui/panel=8,8,8,8.',
    settingsOf: ([left, top, right, bottom]) => ({ borders: { left, top, right, bottom } }),
    needsGlob: true,
  },
  fps: {
    count: 1,
    advice: 'Give a frame rate, such as 12 or hero/run_*=18.',
    settingsOf: ([fps]) => ({ fps }),
  },
  sourceScale: {
    count: 1,
    advice: 'Give a scale, such as 2 or ui/**=4.',
    settingsOf: ([sourceScale]) => ({ sourceScale }),
  },
};

const RULE_OPTIONS = Object.keys(SYNTAX) as readonly RuleOption[];

/** A name may hold "=", and a value cannot. */
function parse(item: string | number): { match: string | undefined; numbers: number[] } {
  const text = String(item);
  const cut = text.lastIndexOf('=');
  return {
    match: cut < 0 ? undefined : fromNativePattern(text.slice(0, cut).normalize('NFC').trim()),
    numbers: text
      .slice(cut + 1)
      .split(',')
      .map((part) => (NUMBER.test(part) ? Number(part) : NaN)),
  };
}

function optionRule({ count, advice, needsGlob, settingsOf }: RuleSyntax): OptionRule {
  return listOf({
    fault(item) {
      if (typeof item !== 'string' && typeof item !== 'number') return advice;
      const { match, numbers } = parse(item);
      const isWellFormed =
        (match !== undefined || !needsGlob) && numbers.length === count && numbers.every(Number.isFinite);
      return isWellFormed ? ruleFault({ match: match ?? MATCH_ALL, ...settingsOf(numbers) }) : advice;
    },
  });
}

export const RULE_OPTION_RULES: OptionRules<RuleOptions> = {
  pivot: optionRule(SYNTAX.pivot),
  borders: optionRule(SYNTAX.borders),
  fps: optionRule(SYNTAX.fps),
  sourceScale: optionRule(SYNTAX.sourceScale),
};

function rulesOf(options: RuleOptions, name: RuleOption): Rule[] {
  return (options[name] ?? []).map((item) => {
    const { match = MATCH_ALL, numbers } = parse(item);
    return { match, ...SYNTAX[name].settingsOf(numbers) };
  });
}

export function settingsSetBy(rule: Rule): RuleKey[] {
  return RULE_KEYS.filter((key) => rule[key] !== undefined);
}

/** The `saved` rules, and after them those of the options. A setting for the same glob is replaced. */
export function withOptionRules(
  saved: readonly Rule[],
  options: RuleOptions & { readonly animations?: boolean },
): readonly Rule[] {
  const added = [
    ...(options.animations ? [{ match: MATCH_ALL, animate: true }] : []),
    ...RULE_OPTIONS.flatMap((name) => rulesOf(options, name)),
  ];
  const isHeld = (rule: Rule): boolean =>
    saved.some((it) => it.match === rule.match && sameData(it, { ...it, ...rule }));
  // A project that an earlier run saved keeps its order, in which the user may have put exceptions last.
  if (added.every(isHeld)) return saved;
  const kept = saved.flatMap((rule) => {
    const replaced = added.filter(({ match }) => match === rule.match).flatMap(settingsSetBy);
    const rest = patched(rule, Object.fromEntries(replaced.map((name) => [name, undefined])));
    return rest === rule || settingsSetBy(rest).length > 0 ? rest : [];
  });
  return [...kept, ...added];
}

/** A mistyped glob must not pass for a rule that took effect. */
export function idleRuleNotices(
  options: RuleOptions,
  sheets: readonly Sheet[],
  { option }: Wording,
): Notice[] {
  const idle = RULE_OPTIONS.flatMap((name) =>
    rulesOf(options, name).flatMap(({ match }) => {
      const matches = globMatcher([match]);
      if (sheets.some(({ sprites }) => sprites.some((sprite) => matches(spriteLabel(sprite))))) return [];
      const [example] = sheets.flatMap(({ sprites }) => sprites.slice(0, 1)).map(spriteLabel);
      return `${option(name)} has no effect for ${quoted(match)}, which matches no sprite.${example ? ` Names look like ${quoted(example)}.` : ''}`;
    }),
  );
  if (options.fps?.length && sheets.every(({ animations }) => animations.length === 0)) {
    idle.push(
      `${option('fps')} has no effect, as there are no animations. ${option('animations')} makes them.`,
    );
  }
  return idle.map((message) => ({ severity: 'warning', code: 'idle-flag', message }));
}
