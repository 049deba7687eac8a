import { playOrder } from '../../model/animation';
import {
  hasEvenDurations,
  isTrimmed,
  type AtlasAnimation,
  type AtlasFrame,
  type ExportAnimation,
} from '../atlas';
import { decimal } from '../syntax/decimal';
import { textOf } from '../syntax/text-lines';

export type GodotVersion = 3 | 4;

/** How far Godot 3 may divide the shortest frame, and so the worst error in a duration: half of this part. */
const MOST_TICKS = 20;

export function godotString(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\r', '\\r')}"`;
}

function header(version: GodotVersion, type: string, textures: readonly string[]): string[] {
  const links = textures.map((path, at) => {
    const [kind, id] = version === 4 ? ['Texture2D', `"${at + 1}"`] : ['Texture', at + 1];
    return `[ext_resource type="${kind}" path=${godotString(path)} id=${id}]`;
  });
  const resource = `[gd_resource type="${type}" load_steps=${textures.length + 1} format=${version - 1}]`;
  return [resource, '', ...links, '', '[resource]'];
}

function link(version: GodotVersion, index: number): string {
  return version === 4 ? `ExtResource("${index + 1}")` : `ExtResource( ${index + 1} )`;
}

/** `page` is the image's path as seen from this file. */
export function atlasTexture(version: GodotVersion, frame: AtlasFrame, page: string): string {
  const { original, width, height } = frame;
  // The last two numbers of a margin are all that was trimmed, not the right and bottom edges.
  const margin = [original.x, original.y, original.width - width, original.height - height];
  return textOf([
    ...header(version, 'AtlasTexture', [page]),
    `resource_name = ${godotString(frame.name)}`,
    `atlas = ${link(version, 0)}`,
    `region = Rect2(${[frame.x, frame.y, width, height].join(', ')})`,
    ...(isTrimmed(frame) ? [`margin = Rect2(${margin.join(', ')})`] : []),
  ]);
}

/** Godot 3 has one rate for a whole animation: the longest time that every duration is a multiple of. */
function tickOf(animation: AtlasAnimation): number {
  const durations = animation.frames.map(({ duration }) => duration);
  if (hasEvenDurations(animation)) return durations[0];
  const shortest = durations.reduce((a, b) => Math.min(a, b));
  const divides = (tick: number): boolean =>
    durations.every((duration) => Math.abs(duration - Math.round(duration / tick) * tick) <= 1);
  let parts = 1;
  while (parts < MOST_TICKS && !divides(shortest / parts)) parts++;
  return shortest / parts;
}

function real(value: number): string {
  const rounded = decimal(value);
  return Number.isInteger(rounded) ? `${rounded}.0` : String(rounded);
}

function writeAnimation(
  version: GodotVersion,
  animation: ExportAnimation,
  linkTo: (frame: string) => string,
): string {
  const tick = version === 4 ? 1000 / animation.fps : tickOf(animation);
  const frames = playOrder(animation.frames, animation.direction).flatMap(({ name, duration }) =>
    version === 4
      ? `{"duration": ${real(duration / tick)}, "texture": ${linkTo(name)}}`
      : Array<string>(Math.max(1, Math.round(duration / tick))).fill(linkTo(name)),
  );
  return [
    '{',
    `"frames": [${frames.join(', ')}],`,
    `"loop": ${animation.loop},`,
    `"name": ${version === 4 ? '&' : ''}${godotString(animation.stem)},`,
    `"speed": ${real(1000 / tick)}`,
    '}',
  ].join('\n');
}

/** `pathOf` gives the path of a frame's AtlasTexture as seen from this file. */
export function spriteFrames(
  version: GodotVersion,
  animations: readonly ExportAnimation[],
  pathOf: (frame: string) => string,
): string {
  const indices = new Map<string, number>();
  const linkTo = (frame: string): string => {
    const index = indices.get(frame) ?? indices.size;
    indices.set(frame, index);
    return link(version, index);
  };
  const entries = animations.map((animation) => writeAnimation(version, animation, linkTo));
  return textOf([
    ...header(version, 'SpriteFrames', [...indices.keys()].map(pathOf)),
    `animations = [${entries.join(', ')}]`,
  ]);
}
