import { InputError, inputError } from '../../notice';
import type { TextFile } from '../format';
import { propertiesOf } from '../readers/tiled-tileset';
import { parseXml } from '../syntax/xml-element';

/** The custom properties that a tile is known by, the most lasting first. */
export type TileKeys = readonly (readonly [property: string, value: string])[];

export const NEXT_ID_PROPERTY = 'nextTileId';

function readPrevious(file: TextFile): { known: Map<string, number>; nextId: number } {
  const root = parseXml(file);
  const known = new Map<string, number>();
  const counted = Number(propertiesOf(root).get(NEXT_ID_PROPERTY));
  let nextId = Number.isSafeInteger(counted) && counted > 0 ? counted : 0;
  for (const tile of root.childrenNamed('tile')) {
    const id = tile.number('id');
    if (!Number.isSafeInteger(id) || id < 0) tile.fail('the id should be a whole number');
    nextId = Math.max(nextId, id + 1);
    for (const key of propertiesOf(tile)) known.set(JSON.stringify(key), id);
  }
  return { known, nextId };
}

/** Maps refer to tiles by id, so a tile keeps the one that it had, and a removed tile's is never given out again. */
export function tileIds(
  tiles: readonly TileKeys[],
  previous: TextFile | undefined,
): { ids: number[]; nextId: number } {
  let before = { known: new Map<string, number>(), nextId: 0 };
  try {
    if (previous) before = readPrevious(previous);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const advice = 'Its tile ids cannot be kept. Repair it, or delete it to number the tiles afresh.';
    throw inputError('bad-tileset', `${error.message} ${advice}`, previous?.name);
  }
  const free = new Set(before.known.values());
  const claim = (key: TileKeys[number] | undefined): number | undefined => {
    const id = key && before.known.get(JSON.stringify(key));
    return id !== undefined && free.delete(id) ? id : undefined;
  };
  let { nextId } = before;
  const ids = tiles.map(([first]) => claim(first)).map((id, at) => id ?? claim(tiles[at][1]) ?? nextId++);
  return { ids, nextId };
}
