import { mapInSteps, type Steps } from '../../steps';
import { EMPTY_ATLAS, type Atlas, type AtlasFrame } from '../atlas';
import { parseNumber } from '../syntax/decimal';
import type { XmlElement } from '../syntax/xml-element';
import { validFrame } from './validate';

/** The keys of formats 2 and 3. Format 1 is format 2 without rotation. */
const KEYS = {
  older: { rect: 'frame', rotated: 'rotated', offset: 'offset', source: 'sourceSize' },
  newer: {
    rect: 'textureRect',
    rotated: 'textureRotated',
    offset: 'spriteOffset',
    source: 'spriteSourceSize',
  },
} as const;

type Dictionary = Map<string, XmlElement>;

function dictionaryOf(element: XmlElement): Dictionary {
  if (element.name !== 'dict') element.fail(`this should be a <dict>, not <${element.name}>`);
  const entries: Dictionary = new Map();
  for (let at = 0; at < element.children.length; at += 2) {
    const key = element.children[at];
    if (key.name !== 'key') key.fail(`this should be a <key>, not <${key.name}>`);
    entries.set(key.text, element.children.at(at + 1) ?? key.fail('this key has no value'));
  }
  return entries;
}

/** The numbers of "{1,2}" or "{{1,2},{3,4}}". */
function numbersOf(element: XmlElement, count: 2 | 4): number[] {
  const parts = element.text.replace(/[{}]/g, '').split(',', count + 1);
  const numbers = parts.flatMap((part) => parseNumber(part) ?? []);
  if (parts.length === count && numbers.length === count) return numbers;
  return element.fail(`this should read like ${count === 2 ? '{1,2}' : '{{1,2},{3,4}}'}`);
}

function readFrames(name: string, element: XmlElement): AtlasFrame[] {
  const fields = dictionaryOf(element);
  const pair = (key: string): number[] | undefined => {
    const field = fields.get(key);
    return field && numbersOf(field, 2);
  };
  if (fields.has('triangles'))
    element.fail('the frame is packed as a polygon, and Spritey reads only rectangles');
  const keys = fields.has(KEYS.newer.rect) ? KEYS.newer : KEYS.older;
  const rect = fields.get(keys.rect) ?? element.fail('the frame has no rectangle of plist format 2 or 3');
  const [x, y, ...rectSize] = numbersOf(rect, 4);
  const [width, height] = pair('spriteSize') ?? rectSize;
  const [fullWidth, fullHeight] = pair(keys.source) ?? [width, height];
  const [offsetX, offsetY] = pair(keys.offset) ?? [0, 0];
  const anchor = pair('anchor');
  const frame: AtlasFrame = {
    name,
    page: 0,
    x,
    y,
    width,
    height,
    rotation: fields.get(keys.rotated)?.name === 'true' ? 'cw' : 'none',
    // The offset runs from centre to centre, y up. Some tools round its halves away, hence the rounding here.
    original: {
      x: Math.round(offsetX + (fullWidth - width) / 2) + 0,
      y: Math.round((fullHeight - height) / 2 - offsetY) + 0,
      width: fullWidth,
      height: fullHeight,
    },
    ...(anchor && { pivot: { x: anchor[0], y: 1 - anchor[1] } }),
  };
  const aliases = fields.get('aliases')?.childrenNamed('string') ?? [];
  return [validFrame(frame, element), ...aliases.map((alias) => ({ ...frame, name: alias.text }))];
}

export function* readCocos(root: XmlElement): Steps<Atlas> {
  const top = dictionaryOf(root.children.at(0) ?? root.fail('the property list is empty'));
  const frames = top.get('frames') ?? root.fail('this property list is not an atlas, as it has no "frames"');
  const described = top.get('metadata');
  const metadata: Dictionary = described ? dictionaryOf(described) : new Map();
  const size = metadata.get('size');
  const [width, height] = size ? numbersOf(size, 2) : [0, 0];
  const read = yield* mapInSteps([...dictionaryOf(frames)], ([name, element]) => readFrames(name, element));
  return {
    ...EMPTY_ATLAS,
    pages: [{ image: metadata.get('textureFileName')?.text ?? '', width, height }],
    frames: read.flat(),
    premultiplied: metadata.get('premultiplyAlpha')?.name === 'true',
  };
}
