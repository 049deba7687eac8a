import { playOrder } from '../../model/animation';
import { isTrimmed, type AtlasAnimation, type AtlasFrame, type ExportAnimation } from '../atlas';
import { decimal } from '../syntax/decimal';
import { textOf } from '../syntax/text-lines';

export type GodotVersion = 3 | 4;

/** For Godot 3: into how many parts the shortest frame may be divided, and how often the longest may be repeated. */
const MOST_PARTS = 20;
const MOST_REPEATS = 1000;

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

function repeatsOf(duration: number, tick: number): number {
  return Math.max(1, Math.round(duration / tick));
}

function divides(tick: number, { frames }: AtlasAnimation): boolean {
  return frames.every(({ duration }) => Math.abs(duration - repeatsOf(duration, tick) * tick) <= 1);
}

/** Godot 3 has one rate for a whole animation: the longest time that every duration is a multiple of. */
function tickOf(animation: AtlasAnimation): number {
  const durations = animation.frames.map(({ duration }) => duration).sort((a, b) => a - b);
  let parts = 1;
  while (parts < MOST_PARTS && !divides(durations[0] / parts, animation)) parts++;
  return Math.max(durations[0] / parts, durations[durations.length - 1] / MOST_REPEATS);
}

/** Whether Godot 3 keeps every duration to the millisecond. */
export function fitsOneRate(animation: AtlasAnimation): boolean {
  return divides(tickOf(animation), animation);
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
      : Array<string>(repeatsOf(duration, tick)).fill(linkTo(name)),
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
