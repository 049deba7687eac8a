import type { Size } from '../geometry';
import type { Pixels } from '../pixels/pixels';

/** Copying this much holds up the renderer for about a frame. */
export const BATCH_BYTES = 4 * 1024 * 1024;
const HASHES_PER_REQUEST = 2048;

export interface PixelRequest {
  readonly hashes: readonly string[];
  /** The bytes of the first image that earlier batches brought. */
  readonly skip: number;
}

export interface PixelBatch {
  /** For the first few hashes; undefined for one that the engine does not know. */
  readonly sizes: readonly (Size | undefined)[];
  /** Those images, one after another. The last may be cut short, to go on in the next batch. */
  readonly bytes: Uint8Array;
}

/** The engine's end. The bytes get a buffer of their own, since a view would send all of its parent. */
export async function fillBatch(
  { hashes, skip }: PixelRequest,
  find: (hash: string) => Pixels | undefined | Promise<Pixels | undefined>,
): Promise<PixelBatch> {
  const sizes: (Size | undefined)[] = [];
  const parts: Uint8Array[] = [];
  let length = 0;
  for (const hash of hashes) {
    if (length === BATCH_BYTES) break;
    const pixels = await find(hash);
    const from = sizes.length === 0 ? skip : 0;
    sizes.push(pixels && { width: pixels.width, height: pixels.height });
    if (!pixels) continue;
    const part = pixels.data.subarray(from, from + BATCH_BYTES - length);
    parts.push(part);
    length += part.length;
  }
  const bytes = new Uint8Array(length);
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return { sizes, bytes };
}

/** The renderer's end: yields the images that each batch completes, by hash. */
export async function* collectBatches(
  hashes: readonly string[],
  fetch: (request: PixelRequest) => Promise<PixelBatch>,
): AsyncGenerator<Map<string, Pixels>> {
  let next = 0;
  let partial: { readonly data: Uint8Array; readonly filled: number } | undefined;
  while (next < hashes.length) {
    const request = { hashes: hashes.slice(next, next + HASHES_PER_REQUEST), skip: partial?.filled ?? 0 };
    const { sizes, bytes } = await fetch(request);
    const complete = new Map<string, Pixels>();
    let at = 0;
    for (const size of sizes) {
      const begun = partial;
      partial = undefined;
      if (size && !begun && at + size.width * size.height * 4 <= bytes.length) {
        // A view, since ten thousand buffers of their own would keep the garbage collector busy.
        complete.set(hashes[next], {
          ...size,
          data: bytes.subarray(at, (at += size.width * size.height * 4)),
        });
      } else if (size) {
        const { data, filled } = begun ?? { data: new Uint8Array(size.width * size.height * 4), filled: 0 };
        const part = bytes.subarray(at, at + data.length - filled);
        data.set(part, filled);
        at += part.length;
        if (filled + part.length < data.length) partial = { data, filled: filled + part.length };
        else complete.set(hashes[next], { ...size, data });
      }
      if (!partial) next++;
    }
    if (complete.size > 0) yield complete;
  }
}
