import { InvalidArgumentError, Option } from 'commander';
import { parseScales, scalesFault } from '../core/export/scales';
import type { Point, Size } from '../core/geometry';
import { LIMITS } from '../core/limits';
import { COORDINATE_RANGE } from '../core/model/placements';

export interface Pin extends Point {
  /** "class/subclass". */
  readonly sprite: string;
  readonly page: number;
}

export function choice(
  flags: string,
  description: string,
  choices: readonly string[],
  fallback: string,
): Option {
  return new Option(flags, description).choices(choices).default(fallback);
}

export function wholeNumber({ min, max }: { min: number; max: number }): (text: string) => number {
  return (text: string): number => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

/** "1024" or "1024x512". */
export function size(text: string): Size {
  const [, width, height = width] = /^(\d+)(?:[x×](\d+))?$/i.exec(text) ?? [];
  if ([width, height].every((side) => Number(side) >= 1 && Number(side) <= LIMITS.side)) {
    return { width: Number(width), height: Number(height) };
  }
  throw new InvalidArgumentError(
    `Give a size such as 1024 or 1024x512. The limit is ${LIMITS.side} px a side.`,
  );
}

export function scaleList(text: string): number[] {
  const scales = parseScales(text);
  const fault = scalesFault(scales);
  if (fault !== undefined) throw new InvalidArgumentError(fault);
  return scales;
}

/** An unset variable of a script must not stand for the working folder. */
export function path(text: string): string {
  if (text === '') throw new InvalidArgumentError('A path cannot be empty.');
  return text;
}

export function paths(text: string, earlier: string[] = []): string[] {
  earlier.push(path(text));
  return earlier;
}

/** For an option that may be given several times. */
export function repeated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

export function pins(text: string, earlier: readonly Pin[] = []): Pin[] {
  const match = /^(.+)=(\d+),(\d+)(?:,(\d+))?$/s.exec(text);
  if (!match) throw new InvalidArgumentError('Give a sprite and its place, such as hero/idle=0,0.');
  const coordinate = wholeNumber({ min: 0, max: COORDINATE_RANGE.max });
  const [x, y, page] = [match[2], match[3], match[4] ?? '0'].map((part) => coordinate(part));
  const sprite = match[1].normalize('NFC');
  if (earlier.some((pin) => pin.sprite === sprite)) throw new InvalidArgumentError('Pin each sprite once.');
  return [...earlier, { sprite, x, y, page }];
}
