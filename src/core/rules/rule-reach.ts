import { memoizeWeakly } from '../data/memoize';
import { RULE_KEYS, type Rule, type RuleKey } from '../model/rule';
import type { Sprite } from '../model/sheet';
import type { Draft } from '../resolve/draft';
import { ownTrim } from '../resolve/effective-data';
import { rulingsUnder, type Ruling } from '../resolve/rule-matches';
import { sourceFrameOf, type SourceTable } from '../sources/source-table';
import { DATA_KEYS } from '../sprite-data/sprite-data';

type Counts = Partial<Record<RuleKey, number>>;

/** How far a rule goes in a sheet, or in several. */
export interface RuleReach {
  readonly matched: number;
  /** For each setting, how many of those sprites get it from a later rule. */
  readonly byLaterRules: Readonly<Counts>;
  /** And how many others have their own, from the user or from their file. */
  readonly byOwnValues: Readonly<Counts>;
}

export const NO_REACH: RuleReach = { matched: 0, byLaterRules: {}, byOwnValues: {} };

export function keysSetBy(rule: Rule): RuleKey[] {
  return RULE_KEYS.filter((key) => rule[key] !== undefined);
}

/** The settings for which the sprite takes no rule's word. */
export function ownKeys(sprite: Sprite, table: SourceTable): RuleKey[] {
  const frame = sprite.region ? undefined : sourceFrameOf(sprite, table);
  const keys: RuleKey[] = DATA_KEYS.filter((key) => sprite[key] ?? frame?.[key]);
  return ownTrim(sprite) === undefined ? keys : [...keys, 'trim'];
}

function addCounts(a: Counts, b: Counts): Counts {
  return Object.fromEntries(RULE_KEYS.map((key) => [key, (a[key] ?? 0) + (b[key] ?? 0)]));
}

export function addReach(a: RuleReach, b: RuleReach): RuleReach {
  return {
    matched: a.matched + b.matched,
    byLaterRules: addCounts(a.byLaterRules, b.byLaterRules),
    byOwnValues: addCounts(a.byOwnValues, b.byOwnValues),
  };
}

function tally({ sheet, rules, table }: Draft): Map<Rule, RuleReach> {
  const rulingOf = rulingsUnder(rules);
  const groups = new Map<Ruling, { matched: number; own: Counts }>();
  for (const sprite of sheet.sprites) {
    const ruling = rulingOf(sprite);
    if (ruling.rules.length === 0) continue;
    const group = groups.get(ruling) ?? { matched: 0, own: {} };
    groups.set(ruling, group);
    group.matched++;
    for (const key of ownKeys(sprite, table)) group.own[key] = (group.own[key] ?? 0) + 1;
  }
  const reaches = new Map<Rule, RuleReach>();
  for (const [{ rules: matching, last }, { matched, own }] of groups) {
    for (const rule of matching) {
      const [byLaterRules, byOwnValues]: Counts[] = [{}, {}];
      for (const key of keysSetBy(rule)) {
        if (last[key] === rule) byOwnValues[key] = own[key];
        else byLaterRules[key] = matched;
      }
      reaches.set(rule, addReach(reaches.get(rule) ?? NO_REACH, { matched, byLaterRules, byOwnValues }));
    }
  }
  return reaches;
}

/** A rule that matches nothing has no entry. */
export const reachIn = memoizeWeakly<[Draft], ReadonlyMap<Rule, RuleReach>>(
  tally,
  ({ sheet, rules, table }) => [sheet.sprites, rules, table.sources],
);

export type RuleState = 'matches-nothing' | 'sets-nothing' | 'overridden' | 'applies';

/** A rule is overridden when none of its settings counts for any sprite. */
export function stateOf(rule: Rule, { matched, byLaterRules, byOwnValues }: RuleReach): RuleState {
  const keys = keysSetBy(rule);
  if (matched === 0) return 'matches-nothing';
  if (keys.length === 0) return 'sets-nothing';
  return keys.every((key) => (byLaterRules[key] ?? 0) + (byOwnValues[key] ?? 0) === matched)
    ? 'overridden'
    : 'applies';
}

/** In the sheet's order. */
export function spritesMatching(sprites: readonly Sprite[], rules: readonly Rule[], rule: Rule): Sprite[] {
  const rulingOf = rulingsUnder(rules);
  return sprites.filter((sprite) => rulingOf(sprite).rules.includes(rule));
}
