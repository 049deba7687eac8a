import { inputError } from '../notice';
import { describePlace } from './place';

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

function encodingOf([first, second]: Uint8Array): Encoding {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // Data files start with an ASCII character, which gives away UTF-16 that has no byte-order mark.
  if (first > 0 && second === 0) return 'utf-16le';
  if (first === 0 && second > 0) return 'utf-16be';
  return 'utf-8';
}

/** Reads UTF-8 or UTF-16 and drops the byte-order mark. Other encodings are refused, as a guess would alter names. */
export function decodeText(bytes: Uint8Array, path: string): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const lossy = new TextDecoder(encoding).decode(bytes);
    const place = describePlace(lossy, lossy.indexOf('\ufffd'));
    const cause = `this is not ${encoding.toUpperCase()} text. If it is the right file, save it as UTF-8.`;
    throw inputError('bad-encoding', `${path}, ${place}: ${cause}`, path);
  }
}
