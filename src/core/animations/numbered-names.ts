const NUMBER = /(?:\((\d{1,9})\)|(?<![\d~])(\d{1,9}))$/;
const SEPARATORS = ' _.-';

/** Splits "walk_1", "walk02" or "walk (3)". The stem of a bare number is "". */
export function splitNumbered(subclass: string): { stem: string; number: number } | undefined {
  const match = NUMBER.exec(subclass);
  if (!match) return undefined;
  let end = match.index;
  while (end > 0 && SEPARATORS.includes(subclass[end - 1])) end--;
  return { stem: subclass.slice(0, end), number: Number(match[1] ?? match[2]) };
}

/** Equal for the sprites of one numbered run; undefined for a name without a number. */
export function runKey(sprite: { className: string; subclass: string }): string | undefined {
  const numbered = splitNumbered(sprite.subclass);
  return numbered && `${sprite.className}\0${numbered.stem}`;
}

export function numberOf(sprite: { subclass: string }): number {
  return splitNumbered(sprite.subclass)?.number ?? 0;
}
