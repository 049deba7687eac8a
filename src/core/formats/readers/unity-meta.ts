import type { Point, Rect } from '../../geometry';
import { mapInSteps, type Steps } from '../../steps';
import type { TextFile } from '../format';
import { YamlMap } from '../syntax/yaml-block';

export const SPRITE_CLASS = '213';

export interface UnitySprite {
  readonly name: string;
  /** Y up, like the pivot, which is a fraction of this rectangle. */
  readonly rect: Rect;
  readonly pivot: Point;
  readonly spriteId?: string;
  readonly internalId?: string;
  /** All that the file says of it. */
  readonly entry: YamlMap;
}

/** A line of one of the tables that pair ids with names. */
export type NamedId = readonly [name: string, id: string];

export interface UnityMeta {
  readonly root: YamlMap;
  readonly importer: YamlMap;
  readonly sprites: readonly UnitySprite[];
}

/** The numbers of a vector such as "{x: 1, y: 0.5}". */
export function vectorOf(text: string): number[] {
  return Array.from(text.matchAll(/: *([^,}]+)/g), ([, value]) => Number(value));
}

function validId(text: string): string | undefined {
  return /^-?[1-9]\d{0,18}$/.exec(text)?.[0];
}

/** Unity had the first up to 2018, has had the second since 2019, and added the third in 2021. */
export function idTablesOf(importer: YamlMap): Record<'recycled' | 'internal' | 'byName', NamedId[]> {
  const recycled = importer.map('fileIDToRecycleName');
  const byName = importer.map('spriteSheet').map('nameFileIdTable');
  return {
    recycled: recycled.keys().map((id) => [recycled.text(id), id]),
    internal: importer
      .list('internalIDToNameTable')
      .filter((item) => item.map('first').has(SPRITE_CLASS))
      .map((item) => [item.text('second'), item.map('first').text(SPRITE_CLASS)]),
    byName: byName.keys().map((name) => [name, byName.text(name)]),
  };
}

/** By name. The tables also remember sprites that are gone. */
export function listedIds(importer: YamlMap): Map<string, string> {
  return new Map(
    Object.values(idTablesOf(importer))
      .flat()
      .filter(([, id]) => validId(id)),
  );
}

function readSprite(entry: YamlMap, listedId: (name: string) => string | undefined): UnitySprite {
  const name = entry.text('name');
  const rect = entry.map('rect');
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) => Number(rect.text(key)));
  const [across, up] = vectorOf(entry.text('pivot'));
  return {
    name,
    rect: { x, y, width, height },
    pivot: { x: across, y: up },
    spriteId: /^[\da-f]{32}$/.exec(entry.text('spriteID'))?.[0],
    internalId: validId(entry.text('internalID')) ?? listedId(name),
    entry,
  };
}

/** What a texture's `.meta` file says, whether Spritey or Unity wrote it. */
export function* readUnityMeta(file: TextFile): Steps<UnityMeta> {
  const root = yield* YamlMap.parse(file);
  if (!/^[\da-f]{32}$/i.test(root.text('guid'))) root.fail('it has no guid');
  const other = root.keys().find((key) => key.endsWith('Importer') && key !== 'TextureImporter');
  if (other) root.fail(`it belongs to Unity's ${other}, not to a texture`);
  const importer = root.map('TextureImporter');
  let ids: Map<string, string> | undefined;
  const listedId = (name: string): string | undefined => (ids ??= listedIds(importer)).get(name);
  const entries = yield* importer.map('spriteSheet').longList('sprites');
  return { root, importer, sprites: yield* mapInSteps(entries, (entry) => readSprite(entry, listedId)) };
}
