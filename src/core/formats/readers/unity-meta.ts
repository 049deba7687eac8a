import type { Point, Rect } from '../../geometry';

export interface UnitySprite {
  readonly name: string;
  /** Y up, like the pivot, which is a fraction of this rectangle. */
  readonly rect: Rect;
  readonly pivot: Point;
  readonly spriteId?: string;
  readonly internalId?: string;
}

/** A YAML scalar on one line: plain, or in either kind of quotes. */
function scalar(text: string): string {
  if (text.startsWith("'")) return text.slice(1, -1).replaceAll("''", "'");
  if (!text.startsWith('"')) return text;
  try {
    return JSON.parse(
      text.replace(/\\(?:x([\da-f]{2})|.)/gi, (whole, hex?: string) => (hex ? `\\u00${hex}` : whole)),
    ) as string;
  } catch {
    return text;
  }
}

function readSprite(block: string): UnitySprite {
  const field = (key: string): string => new RegExp(`^ *${key}: (.*)`, 'm').exec(block)?.[1].trim() ?? '';
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) => Number(field(key)));
  const pivot = /x: ([^,]*), y: ([^}]*)/.exec(field('pivot'));
  return {
    name: scalar(field('name')),
    rect: { x, y, width, height },
    pivot: { x: Number(pivot?.[1]), y: Number(pivot?.[2]) },
    spriteId: /^[\da-f]{32}$/.exec(field('spriteID'))?.[0],
    internalId: /^-?[1-9]\d{0,18}$/.exec(field('internalID'))?.[0],
  };
}

/** What a `.meta` file says, whether Spritey or Unity wrote it. What cannot be made out is left out. */
export function readUnityMeta(text: string): { guid?: string; sprites: UnitySprite[] } {
  const list =
    text
      .split(/^ {4}sprites:[ \r]*\n/m, 2)
      .at(1)
      ?.split(/^ {0,4}\w/m, 1)[0] ?? '';
  return {
    guid: /^guid: ([\da-f]{32})\b/m.exec(text)?.[1],
    sprites: list
      .split(/^ {4}- /m)
      .slice(1)
      .map(readSprite),
  };
}
