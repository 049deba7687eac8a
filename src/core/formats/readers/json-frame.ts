import { rectAt, type Insets, type Point, type Rect, type Size } from '../../geometry';
import { insetsAround, type AtlasFrame } from '../atlas';
import type { JsonValue } from '../syntax/json-value';
import { validFrame } from './validate';

export function readPoint(value: JsonValue): Point {
  return { x: value.get('x').number(), y: value.get('y').number() };
}

export function readSize(value: JsonValue): Size {
  return { width: value.get('w').number(), height: value.get('h').number() };
}

export function readRect(value: JsonValue): Rect {
  return rectAt(readPoint(value), readSize(value));
}

function readBorders(entry: JsonValue, size: Size): Insets | undefined {
  const centre = entry.optional('scale9Borders');
  if (centre) return insetsAround(readRect(centre), size);
  const edges = entry.optional('borders');
  if (!edges) return undefined;
  const [left, top, right, bottom] = ['left', 'top', 'right', 'bottom'].map((side) =>
    edges.get(side).number(),
  );
  return { left, top, right, bottom };
}

export function readJsonFrame(name: string, entry: JsonValue, page: number): AtlasFrame {
  const rect = readRect(entry.get('frame'));
  // As in PixiJS, a missing flag leaves the trim in force.
  const trimmed = entry.optional('trimmed')?.flag() ?? true;
  const offset = trimmed ? entry.optional('spriteSourceSize') : undefined;
  const size = trimmed ? entry.optional('sourceSize') : undefined;
  const original = rectAt(offset ? readPoint(offset) : { x: 0, y: 0 }, size ? readSize(size) : rect);
  const pivot = entry.optional('anchor') ?? entry.optional('pivot');
  const borders = readBorders(entry, original);
  const frame: AtlasFrame = {
    name,
    page,
    ...rect,
    rotation: entry.get('rotated').flag() ? 'cw' : 'none',
    original,
    ...(pivot && { pivot: readPoint(pivot) }),
    ...(borders && { borders }),
  };
  return validFrame(frame, entry);
}

/** The entries of `frames` with their names, from the hash form or the array form. */
export function namedEntries(frames: JsonValue): [name: string, entry: JsonValue][] {
  if (!frames.exists) frames.fail('the frames are missing');
  if (!frames.isList) return frames.entries();
  return frames.items().map((entry, index) => [entry.optional('filename')?.text() ?? String(index), entry]);
}
