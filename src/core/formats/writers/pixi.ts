import { playOrder } from '../../model/animation';
import { noticeAbout, quoted, type Notice } from '../../notice';
import {
  exampleFrame,
  framesByPage,
  joinAtlases,
  pageFileNames,
  type ExportAnimation,
  type ExportAtlas,
} from '../atlas';
import type { Format, TextFile } from '../format';
import { checkUrlNames } from '../notices';
import { readJsonAtlas } from '../readers/json-atlas';
import { decimal } from '../syntax/decimal';
import { jsonFields, jsonObject } from '../syntax/json-text';
import { JSON_APP, jsonFrame, jsonPage, jsonPoint } from './json-frame';

const SPLIT = -1;

/** The animations that lie wholly on a page, or on `SPLIT`. PixiJS plays a frame of another page as `undefined`. */
function animationsByPage(atlas: ExportAtlas): (page: number) => ExportAnimation[] {
  if (atlas.animations.length === 0) return () => [];
  const pageOf = new Map(atlas.frames.map(({ name, page }) => [name, page]));
  const homes = atlas.animations.map(({ frames }) => {
    const pages = [...new Set(frames.map(({ name }) => pageOf.get(name)))];
    return pages.length > 1 ? SPLIT : pages[0];
  });
  return (page) => atlas.animations.filter((_, at) => homes[at] === page);
}

function write(atlas: ExportAtlas): TextFile[] {
  const names = pageFileNames(atlas, '.json');
  const animationsOn = animationsByPage(atlas);
  return framesByPage(atlas).map((frames, page) => {
    const entries = frames.map((frame): [string, string] => [
      frame.name,
      JSON.stringify(
        Object.assign(jsonFrame(frame), { anchor: jsonPoint(frame.pivot), borders: frame.borders }),
      ),
    ]);
    const animations = animationsOn(page).map(({ name, frames, direction }): [string, string] => [
      name,
      JSON.stringify(playOrder(frames, direction).map((frame) => frame.name)),
    ]);
    const meta = {
      ...JSON_APP,
      ...jsonPage(atlas.pages[page], atlas),
      // Links are followed one level deep, so every page lists all the others.
      related_multi_packs: names.length > 1 ? names.toSpliced(page, 1) : undefined,
    };
    const text = jsonObject([
      ['frames', jsonObject(entries)],
      ...(animations.length > 0 ? [['animations', jsonObject(animations)] as const] : []),
      ['meta', jsonObject(jsonFields(meta))],
    ]);
    return { name: names[page], text: `${text}\n` };
  });
}

function check(atlas: ExportAtlas): Notice[] {
  return [
    ...checkUrlNames('PixiJS', atlas),
    ...noticeAbout(
      animationsByPage(atlas)(SPLIT),
      'warning',
      'animation-split',
      (names) =>
        `PixiJS cannot play an animation that spans pages. Left out: ${names}. Make the sheet larger, or move the frames to one page.`,
    ),
  ];
}

function snippet(atlas: ExportAtlas): string {
  const file = quoted(pageFileNames(atlas, '.json')[0]);
  const animation = animationsByPage(atlas)(0).at(0);
  const premultiplied = `{ src: ${file}, data: { textureOptions: { alphaMode: "premultiplied-alpha" } } }`;
  const lines = [
    `const sheet = await Assets.load(${atlas.premultiplied ? premultiplied : file});`,
    `const sprite = Sprite.from(${quoted(exampleFrame(atlas).name)});`,
  ];
  if (animation) {
    lines.push(
      `const animated = new AnimatedSprite(sheet.animations[${quoted(animation.name)}]);`,
      `animated.animationSpeed = ${decimal(animation.fps)} / 60;`,
      `animated.loop = ${animation.loop};`,
      'animated.updateAnchor = true;',
      'animated.play();',
    );
  }
  return lines.join('\n');
}

export const pixi: Format = {
  id: 'pixi',
  label: 'PixiJS',
  summary: 'The JSON hash form, for PixiJS 8 and the many loaders that read it.',
  holds: {
    rotation: 'cw',
    trim: true,
    pivots: true,
    borders: true,
    pages: 'many',
    animations: 'frames',
    images: ['png', 'png8', 'webp', 'avif', 'jpeg'],
  },
  extensions: ['.json'],
  refuseName: (name) => (name === '__proto__' ? 'the loader loses it' : undefined),
  check,
  write,
  readBack: (files) => joinAtlases(files.map(readJsonAtlas)),
  snippet,
};
