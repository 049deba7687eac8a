import { constants, inflateSync } from 'node:zlib';
import { messageOf } from '../../../core/notice';

/** Deflate cannot expand by more than this, so a larger claim is refused before memory is set aside for it. */
const MAX_EXPANSION = 1032;
/** Some encoders leave a little padding after the last row. Much more than that is a decompression bomb. */
const TOLERATED_EXCESS = 64 * 1024;
const TOO_LITTLE = 'it holds less pixel data than its size needs';

/** The first `length` bytes of a zlib stream, starting on a multiple of four bytes. */
export function inflateExactly(compressed: Uint8Array, length: number): Uint8Array {
  if (length > compressed.length * MAX_EXPANSION) throw new Error(TOO_LITTLE);
  let inflated: Buffer;
  try {
    // With a byte to spare, zlib fills one buffer and neither starts a second nor copies.
    const chunkSize = Math.max(length + 1, constants.Z_MIN_CHUNK);
    inflated = inflateSync(compressed, { chunkSize, maxOutputLength: length + TOLERATED_EXCESS });
  } catch (error) {
    const cause =
      error instanceof RangeError
        ? 'it holds far more pixel data than its size needs'
        : `its pixel data is damaged (${messageOf(error)})`;
    throw new Error(cause, { cause: error });
  }
  if (inflated.length < length) throw new Error(TOO_LITTLE);
  return new Uint8Array(inflated.buffer, inflated.byteOffset, length);
}
