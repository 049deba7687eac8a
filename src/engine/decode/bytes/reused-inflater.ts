// Making and closing a zlib stream costs more than inflating a small sprite, and Node has no public way to use one
// twice without waiting. So this drives one stream's handle directly, and gives up on anything unexpected.
import { constants, createInflate } from 'node:zlib';

interface Internals {
  readonly _handle?: {
    reset(): void;
    writeSync?(flush: number, ...ranges: [Uint8Array, number, number, Uint8Array, number, number]): void;
    onerror: () => void;
  };
  /** After a write: the room left in the output, and the input left unread. */
  readonly _writeState?: Uint32Array;
}

let stream: Internals | undefined;

/** The bytes of a sound zlib stream of exactly `length` bytes; otherwise undefined, and the caller finds out why. */
export function inflateIfExact(compressed: Uint8Array, length: number): Uint8Array | undefined {
  stream ??= createInflate() as Internals;
  const { _handle: handle, _writeState: left } = stream;
  if (!handle?.writeSync || !left) return undefined;
  let failed = false;
  handle.onerror = (): void => void (failed = true);
  // With a byte to spare, zlib has to reach the end of the stream and its checksum, or report an error.
  const output = Buffer.allocUnsafe(length + 1);
  handle.writeSync(constants.Z_FINISH, compressed, 0, compressed.length, output, 0, output.length);
  if (failed) {
    stream = undefined;
    return undefined;
  }
  handle.reset();
  return left[0] === 1 ? new Uint8Array(output.buffer, output.byteOffset, length) : undefined;
}
