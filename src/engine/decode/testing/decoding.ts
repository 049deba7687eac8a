import { decodeSource } from '../decode-source';

export function colorsOf({ data }: { data: Uint8Array }) {
  return Array.from({ length: data.length / 4 }, (_, index) => [...data.subarray(4 * index, 4 * index + 4)]);
}

/** The pixels of a file's first frame. */
export async function decodedColors(bytes: Uint8Array, name = 'a.png') {
  return colorsOf((await decodeSource(bytes, name)).frames[0]);
}

/** With the colour under zero alpha cleared. */
export function visibleBytes(data: Uint8Array) {
  return Buffer.from(data.map((value, at) => (data[at | 3] === 0 ? 0 : value)));
}
