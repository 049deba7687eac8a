import type { ExportFrame } from '../atlas';
import { readUnityMeta } from '../readers/unity-meta';

/** Scenes and prefabs refer to a sprite by these, and to its texture by the guid. */
export interface SpriteIds {
  readonly spriteId: string;
  readonly internalId: string;
}

const HASH_SEEDS = [0x811c9dc5, 0x9e3779b9, 0x85ebca6b, 0xc2b2ae35];

/** 32 hex digits that depend on the text alone. */
function digest(text: string): string {
  return HASH_SEEDS.map((seed) => {
    let hash = seed;
    for (let at = 0; at < text.length; at++) {
      hash = Math.imul(hash ^ text.charCodeAt(at), 0x5bd1e995);
      hash ^= hash >>> 15;
    }
    return (hash >>> 0).toString(16).padStart(8, '0');
  }).join('');
}

function derivedIds({ id }: ExportFrame): SpriteIds {
  const spriteId = digest(`sprite ${id}`);
  // Positive, never 0, and within 64 bits.
  return { spriteId, internalId: BigInt(`0x1${spriteId.slice(0, 15)}`).toString() };
}

/**
 * Ids come from the sprite's own, so they outlast a renaming. Where the previous file gave a name other ids, as
 * when Unity wrote it, those are kept.
 */
export function unityIds(
  image: string,
  frames: readonly ExportFrame[],
  previous: string | undefined,
): { guid: string; sprites: SpriteIds[] } {
  const before = readUnityMeta(previous ?? '');
  const derived = frames.map(derivedIds);
  const known = new Set(before.sprites.map(({ internalId }) => internalId));
  const taken = new Set(derived.map(({ internalId }) => internalId));
  const named = new Map(before.sprites.map((sprite) => [sprite.name, sprite]));
  const sprites = derived.map((own, at) => {
    const old = named.get(frames[at].name);
    if (!old?.internalId || known.has(own.internalId) || taken.has(old.internalId)) return own;
    taken.add(old.internalId);
    return { spriteId: old.spriteId ?? own.spriteId, internalId: old.internalId };
  });
  return { guid: before.guid ?? digest(`texture ${image}`), sprites };
}
