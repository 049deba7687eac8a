import { groupBy } from '../../data/group-by';
import { noticeAbout, type Notice } from '../../notice';
import { safeFilePaths } from '../../text/safe-file-name';
import { byFrameName, type ExportAnimation, type ExportAtlas } from '../atlas';
import type { Format, TextFile } from '../format';
import { clashes } from '../notices';
import { readGodotTextures } from '../readers/godot-textures';
import { refuseUnprintable } from '../syntax/text-lines';
import { atlasTexture, fitsOneRate, godotString, spriteFrames, type GodotVersion } from './godot-resources';

const EXTENSION = '.tres';

function texturePaths({ name, frames }: ExportAtlas): string[] {
  const names = frames.map((frame) => frame.name);
  return safeFilePaths(names, EXTENSION).map((path) => `${name}.sprites/${path}`);
}

/** The SpriteFrames file of each class that has animations. */
function animationFiles(atlas: ExportAtlas): { path: string; animations: ExportAnimation[] }[] {
  const classes = groupBy(atlas.animations, ({ className }) => className);
  const paths = safeFilePaths([...classes.keys()], EXTENSION);
  return [...classes.values()].map((animations, at) => ({
    path: `${atlas.name}.animations/${paths[at]}`,
    animations,
  }));
}

/** Paths are relative, so the output may lie anywhere in the game's project. */
function seenFrom(file: string, path: string): string {
  return '../'.repeat(file.split('/').length - 1) + path;
}

function write(version: GodotVersion, atlas: ExportAtlas): TextFile[] {
  const paths = texturePaths(atlas);
  const pathOf = byFrameName(atlas, paths);
  return [
    ...atlas.frames.map((frame, at) => ({
      name: paths[at],
      text: atlasTexture(version, frame, seenFrom(paths[at], atlas.pages[frame.page].image)),
    })),
    ...animationFiles(atlas).map(({ path, animations }) => ({
      name: path,
      text: spriteFrames(version, animations, (frame) => seenFrom(path, pathOf(frame))),
    })),
  ];
}

function check(version: GodotVersion, atlas: ExportAtlas): Notice[] {
  const paths = texturePaths(atlas);
  const renamed = atlas.frames.filter(
    ({ name }, at) => paths[at] !== `${atlas.name}.sprites/${name}${EXTENSION}`,
  );
  const pathOf = byFrameName(atlas, paths);
  return [
    ...noticeAbout(
      renamed,
      'warning',
      'name-changed',
      (names) =>
        `Godot names a sprite by its file, and not every system takes ${names} as a file name of its own. ` +
        `${renamed.length > 1 ? 'The first' : 'It'} is written as ${pathOf(renamed[0].name)}.`,
    ),
    ...noticeAbout(
      version === 3 ? atlas.animations.filter((animation) => !fitsOneRate(animation)) : [],
      'warning',
      'durations-rounded',
      (names) => `Godot 3 plays an animation at one rate, so the durations of ${names} are rounded.`,
    ),
    ...clashes(atlas.animations, ({ className, stem }) => JSON.stringify([className, stem])).flatMap(
      (group) =>
        noticeAbout(
          group,
          'error',
          'name-clash',
          (names) => `Godot would give the animations ${names} one name. Rename one.`,
        ),
    ),
  ];
}

function snippet(version: GodotVersion, atlas: ExportAtlas): string {
  const load = (path: string): string => `load(${godotString(`res://${path}`)})`;
  const animated = animationFiles(atlas).at(0);
  const [sprite, player, property] =
    version === 4
      ? ['$Sprite2D', '$AnimatedSprite2D', 'sprite_frames']
      : ['$Sprite', '$AnimatedSprite', 'frames'];
  const lines = [
    `${sprite}.texture = ${load(texturePaths(atlas).at(0) ?? `${atlas.name}.sprites/name${EXTENSION}`)}`,
  ];
  if (animated) {
    lines.push(
      `${player}.${property} = ${load(animated.path)}`,
      `${player}.play(${godotString(animated.animations[0].stem)})`,
    );
  }
  return lines.join('\n');
}

function godot(version: GodotVersion): Format {
  return {
    id: `godot${version}`,
    label: `Godot ${version}`,
    summary: 'An AtlasTexture for each sprite, and a SpriteFrames for each class with animations.',
    holds: {
      rotation: 'none',
      trim: true,
      pivots: false,
      borders: false,
      pages: 'many',
      animations: 'timed',
      images: ['png', 'png8', 'jpeg', 'webp'],
    },
    extensions: [EXTENSION],
    because: { rotate: 'an AtlasTexture has no rotation' },
    refuseName: refuseUnprintable,
    check: (atlas) => check(version, atlas),
    write: (atlas) => write(version, atlas),
    readBack: readGodotTextures,
    snippet: (atlas) => snippet(version, atlas),
  };
}

export const godot4 = godot(4);
export const godot3 = godot(3);
