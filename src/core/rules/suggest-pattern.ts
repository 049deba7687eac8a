import { MATCH_ALL } from '../model/rule';
import { spriteLabel, type Sprite } from '../model/sheet';
import { globMatcher, literalGlob } from '../text/patterns';

/** A longer list of names is no pattern that anyone would want to read. */
const MOST_LISTED = 12;

export function classPattern(className: string): string {
  return `${literalGlob(className)}/**`;
}

function commonStart(texts: readonly string[]): string {
  let start = [...texts[0]];
  for (const text of texts) while (!text.startsWith(start.join(''))) start = start.slice(0, -1);
  return start.join('');
}

function oneOf(texts: readonly string[]): string {
  return texts.length === 1 ? literalGlob(texts[0]) : `{${texts.map(literalGlob).join(',')}}`;
}

/**
 * A pattern for the `chosen` among `all`. Where it can, it is one that also takes in their like that arrive later:
 * their classes, or the start of their names.
 */
export function suggestPattern(chosen: readonly Sprite[], all: readonly Sprite[]): string {
  if (chosen.length === 0 || (chosen.length === all.length && chosen.length > 1)) return MATCH_ALL;
  const labels = chosen.map(spriteLabel);
  if (chosen.length === 1) return literalGlob(labels[0]);
  const classes = [...new Set(chosen.map(({ className }) => className))];
  const start = commonStart(labels).replace(/\d+$/, '');
  const byStart = start === '' || start.endsWith('/') ? `${literalGlob(start)}**` : `${literalGlob(start)}*`;
  const matchesOnlyThem = (pattern: string): boolean => {
    const matches = globMatcher([pattern]);
    return labels.every(matches) && all.filter((it) => matches(spriteLabel(it))).length === chosen.length;
  };
  const byClass = classes.length <= MOST_LISTED ? [`${oneOf(classes)}/**`] : [];
  const exact = [...byClass, byStart].find(matchesOnlyThem);
  if (exact !== undefined || chosen.length > MOST_LISTED) return exact ?? byStart;
  return classes.length > 1
    ? oneOf(labels)
    : `${literalGlob(classes[0])}/${oneOf(chosen.map((it) => it.subclass))}`;
}
