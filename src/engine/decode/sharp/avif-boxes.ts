const MAJOR_BRAND = 8;

/** Reads up to `length` bytes of a file. */
export type ReadAt = (position: number, length: number) => Buffer;

/** Where the first top-level box of this name starts. */
export function findBox(readAt: ReadAt, name: string): number | undefined {
  // Real files have a handful of boxes.
  for (let at = 0, count = 0; count < 1000; count++) {
    const head = readAt(at, 16);
    if (head.length < 16) return undefined;
    if (head.toString('latin1', 4, 8) === name) return at;
    const length = head.readUInt32BE() === 1 ? Number(head.readBigUInt64BE(8)) : head.readUInt32BE();
    if (length < 8 || !Number.isSafeInteger(at + length)) return undefined;
    at += length;
  }
  return undefined;
}

export function isAvifSequence(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(MAJOR_BRAND, MAJOR_BRAND + 4)) === 'avis';
}

/**
 * sharp turns a sequence down by its brand alone. Under the brand of a still image it reads the file's primary
 * image, which encoders make of the first frame. Undefined when there is none.
 */
export function asStillAvif(bytes: Uint8Array): Buffer | undefined {
  const still = Buffer.from(bytes);
  still.write('avif', MAJOR_BRAND, 'latin1');
  return findBox((at, length) => still.subarray(at, at + length), 'meta') === undefined ? undefined : still;
}
