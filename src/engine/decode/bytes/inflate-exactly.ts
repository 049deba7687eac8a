import { Readable } from 'node:stream';
import { constants, createInflate, inflateSync } from 'node:zlib';
import { messageOf } from '../../../core/notice';
import type { Pace } from '../../../core/pace';
import { errorCode } from '../../files/file-error';
import { FileFault } from '../file-fault';

/** Deflate cannot expand by more than this, so a larger claim is refused before memory is set aside for it. */
const MAX_EXPANSION = 1032;
/** Some encoders leave a little padding after the last row. Much more than that is a decompression bomb. */
const TOLERATED_EXCESS = 64 * 1024;
/** Up to this many bytes, one call is over in a moment and much quicker than a stream. */
const AT_ONCE_BYTES = 2 ** 24;
const PIECE_BYTES = 2 ** 20;
const TOO_LITTLE = 'it holds less pixel data than its size needs';
const TOO_MUCH = 'it holds far more pixel data than its size needs';
const CODES_OF_DAMAGE = ['Z_DATA_ERROR', 'Z_BUF_ERROR', 'Z_NEED_DICT'];

function joined(parts: readonly Uint8Array[]): Uint8Array {
  return parts.length === 1 ? parts[0] : Buffer.concat(parts);
}

function inflateAtOnce(parts: readonly Uint8Array[], length: number): Uint8Array {
  // With a byte to spare, zlib fills one buffer and neither starts a second nor copies.
  const chunkSize = Math.max(length + 1, constants.Z_MIN_CHUNK);
  const inflated = inflateSync(joined(parts), { chunkSize, maxOutputLength: length + TOLERATED_EXCESS });
  if (inflated.length < length) throw new FileFault(TOO_LITTLE);
  return new Uint8Array(inflated.buffer, inflated.byteOffset, length);
}

/** Each write to a stream is a trip to another thread, and a PNG's parts are often only 8 KB. */
function* largerPieces(parts: readonly Uint8Array[]): Generator<Uint8Array> {
  for (let from = 0, to = 0; from < parts.length; from = to) {
    for (let bytes = 0; to < parts.length && bytes < PIECE_BYTES; to++) bytes += parts[to].length;
    yield joined(parts.slice(from, to));
  }
}

async function inflateInPieces(
  parts: readonly Uint8Array[],
  length: number,
  pace: Pace,
): Promise<Uint8Array> {
  const inflated = new Uint8Array(length);
  const inflater = Readable.from(largerPieces(parts)).pipe(createInflate({ chunkSize: PIECE_BYTES }));
  let filled = 0;
  for await (const piece of inflater as AsyncIterable<Buffer>) {
    if (filled < length) inflated.set(piece.subarray(0, length - filled), filled);
    filled += piece.length;
    if (filled > length + TOLERATED_EXCESS) throw new FileFault(TOO_MUCH);
    await pace.giveWay();
  }
  if (filled < length) throw new FileFault(TOO_LITTLE);
  return inflated;
}

/** The first `length` bytes of the zlib stream that `parts` make up, starting on a multiple of four bytes. */
export async function inflateExactly(
  parts: readonly Uint8Array[],
  length: number,
  pace: Pace,
): Promise<Uint8Array> {
  let stored = 0;
  for (const part of parts) stored += part.length;
  if (length > stored * MAX_EXPANSION) throw new FileFault(TOO_LITTLE);
  try {
    return Math.max(stored, length) <= AT_ONCE_BYTES
      ? inflateAtOnce(parts, length)
      : await inflateInPieces(parts, length, pace);
  } catch (error) {
    const code = errorCode(error) ?? '';
    if (code === 'ERR_BUFFER_TOO_LARGE') throw new FileFault(TOO_MUCH, { cause: error });
    if (!CODES_OF_DAMAGE.includes(code)) throw error;
    throw new FileFault(`its pixel data is damaged (${messageOf(error)})`, { cause: error });
  }
}
