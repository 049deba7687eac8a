import type { Pace } from '../../../core/pace';
import { decodeLossy } from '../../../core/text/decode-text';

/** CSS fixes an inch at 96 pixels. */
const PIXELS_IN: Readonly<Record<string, number>> = {
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  pt: 96 / 72,
  pc: 16,
};

/** Style sheets and tags, as opposed to the text that is drawn. */
const MARKUP = /<(?:\w{1,20}:)?style\b[^<>]*(?<!\/)>[^]*?(?:<\/|$)|<(?!!\[CDATA)[^<>]*>/g;
/** Places where "12pt" is a part of a name or an address. */
const NAMES = [
  /url\([^)]*/,
  /\b(?:href|id|class|font-family|result|in2?)\s*=\s*(?:"[^"]*|'[^']*)/,
  /\bfont-family\s*:(?:&\w+;|[^;}>=])*/,
];
const LENGTH = /(?<![\w#.+-])([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)(in|cm|mm|pt|pc)(?![\w-])/;
const NAME_OR_LENGTH = new RegExp([...NAMES, LENGTH].map(({ source }) => source).join('|'), 'gi');

function inPixels(whole: string, number?: string, unit?: string): string {
  if (number === undefined || unit === undefined) return whole;
  return `${Number((Number(number) * PIXELS_IN[unit.toLowerCase()]).toPrecision(12))}px`;
}

/** The root's tag is in a file's first few kilobytes. */
const START_BYTES = 32 * 1024;

export function hasPhysicalSize(bytes: Uint8Array): boolean {
  const [root = ''] = /<(?:\w{1,20}:)?svg\s[^<>]*/.exec(decodeLossy(bytes.subarray(0, START_BYTES))) ?? [];
  return /\s(?:width|height)\s*=\s*["'][^"']*\d(?:in|cm|mm|pt|pc)\b/i.test(root);
}

/** sharp reads no UTF-16. */
function withoutUtf16(bytes: Buffer): Buffer {
  if (!['fffe', 'feff'].includes(bytes.toString('hex', 0, 2))) return bytes;
  return Buffer.from(decodeLossy(bytes).replace(/^<\?xml\s[^>]*>/, ''));
}

/**
 * The same drawing with its physical lengths written in pixels. sharp takes an inch as 72 pixels, and its `density`
 * is no cure: that also enlarges every pixel, and shrinking the result again blurs it.
 */
export async function svgInPixels(bytes: Uint8Array, pace: Pace): Promise<Buffer> {
  // Latin-1 carries the bytes of any other encoding through unchanged.
  const text = withoutUtf16(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)).toString('latin1');
  const parts: string[] = [];
  let copied = 0;
  for (const { 0: markup, index } of text.matchAll(MARKUP)) {
    await pace.giveWay();
    const converted = markup.replace(NAME_OR_LENGTH, inPixels);
    if (converted === markup) continue;
    parts.push(text.slice(copied, index), converted);
    copied = index + markup.length;
  }
  return Buffer.from(parts.join('') + text.slice(copied), 'latin1');
}
