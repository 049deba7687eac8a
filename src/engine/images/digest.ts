import { createHash, hash } from 'node:crypto';
import { inParts, type Pace, type Paced } from '../../core/pace';

const PART_BYTES = 2 ** 22;

async function inSeveralParts(bytes: Uint8Array, encoding: 'hex' | 'base64url', pace: Pace): Promise<string> {
  const hasher = createHash('sha256');
  await inParts(bytes.length, pace, (from, to) => hasher.update(bytes.subarray(from, to)), PART_BYTES);
  return hasher.digest(encoding);
}

export function sha256(bytes: Uint8Array, encoding: 'hex' | 'base64url', pace: Pace): Paced<string> {
  return bytes.length > PART_BYTES ? inSeveralParts(bytes, encoding, pace) : hash('sha256', bytes, encoding);
}
