import { DEFAULT_FPS } from '../../model/animation';
import { quoted } from '../../notice';
import { byFrameName, stretchingPart, type AtlasFrame, type ExportAtlas } from '../atlas';
import type { Format, TextFile } from '../format';
import { readJsonAtlas } from '../readers/json-atlas';
import { jsonArray, jsonFields, jsonObject } from '../syntax/json-text';
import { JSON_APP, jsonFrame, jsonPage, jsonPoint, jsonRect } from './json-frame';

interface Entry {
  readonly frame: AtlasFrame;
  readonly duration: number;
}

/** A tag is an unbroken run, so each animation gets a run of its own, and the other sprites follow. */
function timeline(atlas: ExportAtlas): { entries: Entry[]; tags: string[] } {
  const frameNamed = byFrameName(atlas, atlas.frames);
  const entries: Entry[] = [];
  const tags = atlas.animations.map(({ name, frames, direction, loop }) => {
    const from = entries.length;
    for (const frame of frames) entries.push({ frame: frameNamed(frame.name), duration: frame.duration });
    const playing = {
      direction: direction.replace('-', '_'),
      repeat: loop ? undefined : direction.startsWith('pingpong') ? '2' : '1',
    };
    return JSON.stringify({ name, from, to: entries.length - 1, ...playing });
  });
  const listed = new Set(entries.map(({ frame }) => frame));
  for (const frame of atlas.frames)
    if (!listed.has(frame)) entries.push({ frame, duration: 1000 / DEFAULT_FPS });
  return { entries, tags };
}

/** One slice over the whole image. A key holds until the next, so there is one wherever something changes. */
function slices(entries: readonly Entry[]): string[] {
  if (!entries.some(({ frame }) => frame.pivot ?? frame.borders)) return [];
  const keys = entries.map(({ frame: { original, pivot, borders } }) => ({
    bounds: jsonRect({ ...original, x: 0, y: 0 }),
    center: borders && jsonRect(stretchingPart(borders, original)),
    pivot: jsonPoint(pivot && { x: pivot.x * original.width, y: pivot.y * original.height }),
  }));
  const changes = keys.flatMap((key, frame) =>
    JSON.stringify(key) === JSON.stringify(keys[frame - 1]) ? [] : JSON.stringify({ frame, ...key }),
  );
  return [jsonObject([...jsonFields({ name: 'sprite', color: '#0000ffff' }), ['keys', jsonArray(changes)]])];
}

function write(atlas: ExportAtlas): TextFile[] {
  const { entries, tags } = timeline(atlas);
  const frames = entries.map(({ frame, duration }) =>
    JSON.stringify({
      filename: frame.name,
      ...jsonFrame(frame),
      duration: Math.max(1, Math.round(duration)),
    }),
  );
  const meta = jsonObject([
    ...jsonFields({ ...JSON_APP, ...jsonPage(atlas.pages[0], atlas) }),
    ['frameTags', jsonArray(tags)],
    ['slices', jsonArray(slices(entries))],
  ]);
  const text = jsonObject([
    ['frames', jsonArray(frames)],
    ['meta', meta],
  ]);
  return [{ name: `${atlas.name}.json`, text: `${text}\n` }];
}

function snippet({ name, pages }: ExportAtlas): string {
  return [
    '// In HaxeFlixel',
    `sprite.frames = FlxAtlasFrames.fromAseprite(${quoted(pages[0].image)}, ${quoted(`${name}.json`)});`,
  ].join('\n');
}

export const aseprite: Format = {
  id: 'aseprite',
  label: 'Aseprite JSON',
  summary: 'The array form that Aseprite exports, with tags, durations and a slice.',
  holds: {
    rotation: 'none',
    trim: true,
    pivots: true,
    borders: true,
    pages: 'one',
    animations: 'timed',
    images: ['png', 'png8', 'webp', 'avif', 'jpeg'],
  },
  extensions: ['.json'],
  because: { rotate: 'Aseprite never rotates, and its loaders do not expect it' },
  refuseName: () => undefined,
  write,
  readBack: ([file]) => readJsonAtlas(file),
  snippet,
};
