import { crc32, deflateSync } from 'node:zlib';

function bigEndian(...values: number[]) {
  const bytes = Buffer.alloc(4 * values.length);
  values.forEach((value, index) => bytes.writeUInt32BE(value, 4 * index));
  return bytes;
}

export function chunk(name: string, data: Uint8Array | number[] = []) {
  const body = Buffer.concat([Buffer.from(name), Buffer.from(data)]);
  return Buffer.concat([bigEndian(data.length), body, bigEndian(crc32(body))]);
}

export interface PngHeader {
  width: number;
  height: number;
  depth?: number;
  colorType?: number;
  interlace?: number;
}

export function pngOfChunks(
  { width, height, depth = 8, colorType = 6, interlace = 0 }: PngHeader,
  ...chunks: Buffer[]
) {
  const header = chunk('IHDR', [...bigEndian(width, height), depth, colorType, 0, 0, interlace]);
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), header, ...chunks, chunk('IEND')]);
}

/** Each row starts with its filter byte. */
export function pngOfRows(header: PngHeader, rows: number[] | Uint8Array, ...before: Buffer[]) {
  return pngOfChunks(header, ...before, chunk('IDAT', deflateSync(Buffer.from(rows))));
}

/** Makes the checksums right again, so that a mutation reaches the code behind them. */
export function withRepairedChecksums(file: Buffer) {
  for (let at = 8; at + 12 <= file.length;) {
    const end = at + 8 + file.readUInt32BE(at);
    if (end + 4 > file.length) break;
    file.writeUInt32BE(crc32(file.subarray(at + 4, end)), end);
    at = end + 4;
  }
  return file;
}

export interface ApngFrame {
  x?: number;
  rgba: number[];
  delay: number;
  disposal?: number;
  over?: boolean;
}

/** An animation that is one row high. With `standIn`, the default image is that and no frame. */
export function apngFile(width: number, frames: ApngFrame[], plays = 0, depth = 8, standIn?: number[]) {
  let sequence = 0;
  const chunks = frames.flatMap(({ x = 0, rgba, delay, disposal = 0, over = false }, index) => {
    const place = bigEndian(sequence++, (rgba.length * 2) / depth, 1, x, 0, delay * 65536 + 1000);
    const data = deflateSync(Buffer.from([0, ...rgba]));
    return [
      chunk('fcTL', [...place, disposal, Number(over)]),
      index === 0 && !standIn ? chunk('IDAT', data) : chunk('fdAT', [...bigEndian(sequence++), ...data]),
    ];
  });
  if (standIn) chunks.unshift(chunk('IDAT', deflateSync(Buffer.from([0, ...standIn]))));
  return pngOfChunks({ width, height: 1, depth }, chunk('acTL', bigEndian(frames.length, plays)), ...chunks);
}
