function mix(value: number): string {
  let hash = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 8).toString(16).padStart(6, '0');
}

function hashOf(text: string): string {
  let first = 0x811c9dc5;
  let second = 0x9e3779b9;
  for (let at = 0; at < text.length; at++) {
    first = Math.imul(first ^ text.charCodeAt(at), 0x01000193);
    second = Math.imul(second ^ text.charCodeAt(at), 0x5bd1e995) ^ (second >>> 15);
  }
  return mix(first) + mix(second);
}

/** An id that depends on `seed` alone, so that it is the same on every machine. It is added to `taken`. */
export function claimId(seed: string, taken: Set<string>): string {
  let id = hashOf(seed.normalize('NFC'));
  while (taken.has(id)) id = hashOf(id + seed);
  taken.add(id);
  return id;
}
