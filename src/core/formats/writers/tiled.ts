import { playOrder } from '../../model/animation';
import { noticeAbout, type Notice } from '../../notice';
import { byFrameName, type AtlasFrame, type ExportAtlas } from '../atlas';
import type { Format, TextFile, WriteContext } from '../format';
import { checkStraightAlpha } from '../notices';
import { readTileset } from '../readers/tiled-tileset';
import { indented, refuseUnprintable, textOf } from '../syntax/text-lines';
import { XML_DECLARATION, xmlAttributes } from '../syntax/xml-text';
import { NEXT_ID_PROPERTY, tileIds, type TileKeys } from './tiled-ids';

function writeProperties(keys: TileKeys): string[] {
  const items = keys.map(([name, value]) => `<property${xmlAttributes({ name, value })}/>`);
  return ['<properties>', ...indented(items), '</properties>'];
}

/** An animation is a tile of its own, so that its first frame can still be placed as a still image. */
function write(atlas: ExportAtlas, { previous }: WriteContext): TextFile[] {
  const name = `${atlas.name}.tsx`;
  const text = previous(name);
  const keys = [
    ...atlas.frames.map((frame): TileKeys => [
      ['sprite', frame.id],
      ['name', frame.name],
    ]),
    ...atlas.animations.map((animation): TileKeys => [['animation', animation.name]]),
  ];
  const { ids, nextId } = tileIds(keys, text === undefined ? undefined : { name, text });
  const [idOf, frameNamed] = [byFrameName(atlas, ids), byFrameName(atlas, atlas.frames)];

  const tile = (
    at: number,
    { x, y, width, height, page }: AtlasFrame,
    extra: string[] = [],
  ): { id: number; lines: string[] } => {
    const { image: source, ...size } = atlas.pages[page];
    const body = [...writeProperties(keys[at]), `<image${xmlAttributes({ source, ...size })}/>`, ...extra];
    const id = ids[at];
    return {
      id,
      lines: [`<tile${xmlAttributes({ id, x, y, width, height })}>`, ...indented(body), '</tile>'],
    };
  };
  const tiles = [
    ...atlas.frames.map((frame, at) => tile(at, frame)),
    ...atlas.animations.map(({ frames, direction }, at) => {
      const played = playOrder(frames, direction);
      const steps = played.map(
        (frame) =>
          `<frame${xmlAttributes({ tileid: idOf(frame.name), duration: Math.max(1, Math.round(frame.duration)) })}/>`,
      );
      return tile(atlas.frames.length + at, frameNamed(played[0].name), [
        '<animation>',
        ...indented(steps),
        '</animation>',
      ]);
    }),
  ].sort((a, b) => a.id - b.id);

  const largest = (side: 'width' | 'height'): number =>
    atlas.frames.reduce((most, frame) => Math.max(most, frame[side]), 1);
  const root = {
    version: '1.9',
    name: atlas.name,
    tilewidth: largest('width'),
    tileheight: largest('height'),
    tilecount: tiles.length,
    columns: 0,
  };
  const body = [
    '<grid orientation="orthogonal" width="1" height="1"/>',
    ...writeProperties([[NEXT_ID_PROPERTY, String(nextId)]]),
    ...tiles.flatMap(({ lines }) => lines),
  ];
  return [
    {
      name,
      text: textOf([XML_DECLARATION, `<tileset${xmlAttributes(root)}>`, ...indented(body), '</tileset>']),
    },
  ];
}

function check(atlas: ExportAtlas): Notice[] {
  return [
    ...noticeAbout(
      atlas.animations.filter(({ loop }) => !loop),
      'warning',
      'loop-not-carried',
      (names) => `Tiled repeats every animation, so ${names} will loop.`,
    ),
    ...checkStraightAlpha('Tiled', atlas),
  ];
}

export const tiled: Format = {
  id: 'tiled',
  label: 'Tiled',
  summary: 'A tileset for Tiled 1.9 and later. Its tile ids stay the same across exports.',
  holds: {
    rotation: 'none',
    trim: false,
    pivots: false,
    borders: false,
    pages: 'many',
    animations: 'timed',
    images: ['png', 'png8', 'jpeg', 'webp'],
  },
  extensions: ['.tsx'],
  because: {
    rotate: 'a tile is a plain rectangle of its image',
    trim: 'a tile has no offset of its own, and would shift',
  },
  refuseName: refuseUnprintable,
  check,
  write,
  readBack: readTileset,
  snippet: ({ name }) =>
    `<!-- In Tiled: Map > Add External Tileset -->\n<tileset${xmlAttributes({ firstgid: 1, source: `${name}.tsx` })}/>`,
};
