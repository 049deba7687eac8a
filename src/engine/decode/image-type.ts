import { decodeLossy } from '../../core/text/decode-text';

export type SourceType =
  'PNG' | 'JPEG' | 'GIF' | 'WebP' | 'AVIF' | 'TIFF' | 'SVG' | 'BMP' | 'TGA' | 'Aseprite';

const SIGNATURES: readonly (readonly [type: SourceType, at: number, bytes: string])[] = [
  ['PNG', 0, '\x89PNG\r\n\x1a\n'],
  ['JPEG', 0, '\xff\xd8\xff'],
  ['GIF', 0, 'GIF8'],
  ['WebP', 8, 'WEBP'],
  ['AVIF', 4, 'ftyp'],
  ['Aseprite', 4, '\xe0\xa5'],
  ['TIFF', 0, 'II*\0'],
  ['TIFF', 0, 'MM\0*'],
  ['BMP', 0, 'BM'],
];

/** How far into a file its `<svg` tag is looked for, past comments and a doctype. */
const PROLOG_BYTES = 16 * 1024;

function hasBytes(bytes: Uint8Array, at: number, expected: string): boolean {
  for (let index = 0; index < expected.length; index++) {
    if (bytes[at + index] !== expected.charCodeAt(index)) return false;
  }
  return true;
}

function textAtStart(bytes: Uint8Array): string {
  return decodeLossy(bytes.subarray(0, PROLOG_BYTES));
}

/** True for a source that is drawn afresh at each scale. */
export function isVector(bytes: Uint8Array): boolean {
  if (signedType(bytes)) return false;
  const text = textAtStart(bytes);
  return text.trimStart().startsWith('<') && /<(\w{1,20}:)?svg[\s>]/.test(text);
}

function signedType(bytes: Uint8Array): SourceType | undefined {
  for (const signature of SIGNATURES) if (hasBytes(bytes, signature[1], signature[2])) return signature[0];
  return undefined;
}

/** Tells the type from the content. Only TGA, which has no signature, goes by the name. */
export function sourceTypeOf(bytes: Uint8Array, fileName: string): SourceType {
  const type = signedType(bytes) ?? (isVector(bytes) ? 'SVG' : undefined);
  if (type) return type;
  if (bytes.length === 0) throw new Error('the file is empty');
  if (textAtStart(bytes).startsWith('version https://git-lfs')) {
    throw new Error('it is a Git LFS pointer, not the image; run "git lfs pull"');
  }
  if (/\.tga$/i.test(fileName)) return 'TGA';
  if (hasBytes(bytes, 1, 'PNG')) throw new Error('its PNG signature is damaged or cut short');
  throw new Error('it is not an image of a known type');
}
