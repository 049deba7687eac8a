import { hash } from 'node:crypto';
import { constants, createDeflate } from 'node:zlib';

/** Part of a deflate stream that ends on a whole byte, with the Adler-32 and the length of what it holds. */
export interface DeflatedChunk {
  readonly blocks: Uint8Array;
  readonly adler: number;
  readonly length: number;
}

/** How far back deflate looks for a match. */
export const WINDOW_BYTES = 32 * 1024;

const ADLER_BASE = 65_521;
const ZLIB_HEADER = Uint8Array.of(0x78, 0x9c);
const EMPTY_LAST_BLOCK = Uint8Array.of(0x03, 0x00);
const HAS_DICTIONARY = 0x20;

/** Deflates, on a worker thread, what follows the first `lead` bytes. Those come before it in the stream. */
export async function deflateChunk(bytes: Uint8Array, lead: number): Promise<DeflatedChunk> {
  const stream = createDeflate({
    // Level 9 saves a few percent at several times the cost.
    level: 6,
    flush: constants.Z_SYNC_FLUSH,
    chunkSize: Math.max(bytes.length >> 1, constants.Z_DEFAULT_CHUNK),
    dictionary: lead > 0 ? bytes.subarray(0, lead) : undefined,
  });
  stream.write(bytes.subarray(lead), () => stream.end());
  // A whole zlib stream is made and then stripped, as its checksum comes faster than one worked out here.
  const whole = Buffer.concat(await stream.toArray());
  const trailer = whole.length - EMPTY_LAST_BLOCK.length - 4;
  if (!whole.subarray(trailer, -4).equals(EMPTY_LAST_BLOCK))
    throw new Error('zlib ended a stream unexpectedly.');
  const blocks = whole.subarray(ZLIB_HEADER.length + (whole[1] & HAS_DICTIONARY ? 4 : 0), trailer);
  return { blocks, adler: whole.readUInt32BE(whole.length - 4), length: bytes.length - lead };
}

/** The parts of one zlib stream that holds the chunks in order. */
export function joinChunks(chunks: readonly DeflatedChunk[]): Uint8Array[] {
  let low = 1;
  let high = 0;
  for (const { adler, length } of chunks) {
    high = (high + (adler >>> 16) + (length % ADLER_BASE) * (low + ADLER_BASE - 1)) % ADLER_BASE;
    low = (low + (adler & 0xffff) + ADLER_BASE - 1) % ADLER_BASE;
  }
  const checksum = Uint8Array.of(high >> 8, high, low >> 8, low);
  return [ZLIB_HEADER, ...chunks.map((chunk) => chunk.blocks), EMPTY_LAST_BLOCK, checksum];
}

/** How `joinChunks` ends a stream, before its checksum: a flush and an empty block. */
const JOINED_END = Buffer.of(0x00, 0x00, 0xff, 0xff, ...EMPTY_LAST_BLOCK);

/** The checksum of a stream that `joinChunks` made, whatever its zlib. Undefined for any other. */
export function checksumOf(stream: Uint8Array): string | undefined {
  return JOINED_END.equals(stream.subarray(-4 - JOINED_END.length, -4))
    ? stream.subarray(-4).join()
    : undefined;
}

/** Keeps one export's chunks for the next, which then deflates only the bands of a page that have changed. */
export class DeflateCache {
  private earlier = new Map<string, DeflatedChunk>();
  private current = new Map<string, DeflatedChunk>();

  /** Drops what the export before this one did not use. */
  startExport(): void {
    if (this.current.size === 0) return;
    this.earlier = this.current;
    this.current = new Map();
  }

  async deflate(bytes: Uint8Array, lead: number): Promise<DeflatedChunk> {
    const key = `${lead} ${hash('sha256', bytes, 'base64')}`;
    const chunk = this.current.get(key) ?? this.earlier.get(key) ?? (await deflateChunk(bytes, lead));
    this.current.set(key, chunk);
    return chunk;
  }
}
