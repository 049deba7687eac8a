import type { Point } from '../../geometry';
import { quoted } from '../../notice';
import { withoutExtension } from '../../paths';
import { CENTER } from '../../sprite-data/pivot';
import {
  byFrameName,
  EMPTY_ATLAS,
  exampleFrame,
  framesByPage,
  type Atlas,
  type AtlasFrame,
  type AtlasPage,
  type ExportAtlas,
} from '../atlas';
import type { Format, TextFile, WriteContext } from '../format';
import { readUnityMeta } from '../readers/unity-meta';
import { decimal } from '../syntax/decimal';
import { refuseUnprintable, textOf } from '../syntax/text-lines';
import { unityIds, type SpriteIds } from './unity-ids';

const SPRITE_CLASS = 213;
const PIXELS_PER_UNIT = 100;
const USUAL_TEXTURE_SIZE = 2048;

/** A JSON string is a YAML one too, once the characters that YAML takes for line breaks are escaped. */
function yamlString(text: string): string {
  return quoted(text).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff]/g,
    (raw) => `\\u${raw.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The pivot in pixels of the untrimmed image, y down. */
function pivotPixels({ pivot = CENTER, original }: AtlasFrame): Point {
  return { x: pivot.x * original.width, y: pivot.y * original.height };
}

function writeSprite(frame: AtlasFrame, page: AtlasPage, ids: SpriteIds): string {
  const { left, top, right, bottom } = frame.borders ?? { left: 0, top: 0, right: 0, bottom: 0 };
  // Unity knows no trim offset. Moving the pivot by as much keeps the sprite in place.
  const pivot = pivotPixels(frame);
  const x = decimal((pivot.x - frame.original.x) / frame.width);
  const y = decimal((frame.original.y + frame.height - pivot.y) / frame.height);
  return `    - serializedVersion: 2
      name: ${yamlString(frame.name)}
      rect:
        serializedVersion: 2
        x: ${frame.x}
        y: ${page.height - frame.y - frame.height}
        width: ${frame.width}
        height: ${frame.height}
      alignment: 9
      pivot: {x: ${x}, y: ${y}}
      border: {x: ${left}, y: ${bottom}, z: ${right}, w: ${top}}
      spriteID: ${ids.spriteId}
      internalID: ${ids.internalId}`;
}

function importSettings(page: AtlasPage, atlas: Atlas): string {
  // Unity shrinks a texture that is larger than this.
  const size = Math.max(USUAL_TEXTURE_SIZE, 2 ** Math.ceil(Math.log2(Math.max(page.width, page.height))));
  return `  serializedVersion: 11
  mipmaps:
    enableMipMap: 0
    sRGBTexture: 1
  maxTextureSize: ${size}
  textureSettings:
    serializedVersion: 2
    filterMode: 0
    wrapU: 1
    wrapV: 1
  nPOTScale: 0
  spriteMode: 2
  spriteMeshType: 0
  spritePixelsToUnits: ${decimal(PIXELS_PER_UNIT * atlas.scale)}
  alphaUsage: 1
  alphaIsTransparency: ${atlas.premultiplied ? 0 : 1}
  textureType: 8
  textureShape: 1
  platformSettings:
  - serializedVersion: 3
    buildTarget: DefaultTexturePlatform
    maxTextureSize: ${size}
    textureFormat: -1
    textureCompression: 0`;
}

function write(atlas: ExportAtlas, { previous }: WriteContext): TextFile[] {
  return framesByPage(atlas).map((frames, index) => {
    const page = atlas.pages[index];
    const name = `${page.image}.meta`;
    const { guid, sprites } = unityIds(page.image, frames, previous(name));
    const names = frames.map((frame) => yamlString(frame.name));
    const text = textOf([
      'fileFormatVersion: 2',
      `guid: ${guid}`,
      'TextureImporter:',
      '  internalIDToNameTable:',
      ...sprites.map(
        ({ internalId }, at) => `  - first:\n      ${SPRITE_CLASS}: ${internalId}\n    second: ${names[at]}`,
      ),
      importSettings(page, atlas),
      '  spriteSheet:',
      '    serializedVersion: 2',
      '    sprites:',
      ...frames.map((frame, at) => writeSprite(frame, page, sprites[at])),
      '    nameFileIdTable:',
      ...sprites.map(({ internalId }, at) => `      ${names[at]}: ${internalId}`),
    ]);
    return { name, text };
  });
}

/** The trim offset comes back out of the pivot, which is where Unity gets it from. */
function readBack(files: readonly TextFile[], written: ExportAtlas): Atlas {
  const frameNamed = byFrameName(written, written.frames);
  const frames = files.flatMap(({ text }, page) =>
    readUnityMeta(text).sprites.map(({ name, rect, pivot }): AtlasFrame => {
      const frame = frameNamed(name);
      const anchor = pivotPixels(frame);
      const x = Math.round(anchor.x - pivot.x * rect.width) + 0;
      const y = Math.round(anchor.y - (1 - pivot.y) * rect.height) + 0;
      const top = written.pages[page].height - rect.y - rect.height;
      return { name, page, ...rect, y: top, rotation: 'none', original: { ...frame.original, x, y } };
    }),
  );
  return { ...EMPTY_ATLAS, pages: written.pages, frames };
}

function snippet(atlas: ExportAtlas): string {
  const { name, page } = exampleFrame(atlas);
  return [
    '// Export into Assets/Resources, or drag the sprites into a scene.',
    `Sprite[] sprites = Resources.LoadAll<Sprite>(${quoted(withoutExtension(atlas.pages[page].image))});`,
    `Sprite sprite = Array.Find(sprites, s => s.name == ${quoted(name)});`,
  ].join('\n');
}

export const unity: Format = {
  id: 'unity',
  label: 'Unity',
  summary: 'A .meta file that slices each page, with no plugin. Its ids stay the same across exports.',
  holds: {
    rotation: 'none',
    trim: true,
    pivots: true,
    borders: true,
    pages: 'many',
    animations: 'none',
    images: ['png', 'png8', 'jpeg'],
  },
  extensions: ['.meta'],
  refuseName: refuseUnprintable,
  write,
  readBack,
  snippet,
};
