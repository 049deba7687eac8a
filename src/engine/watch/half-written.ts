import { open, stat } from 'node:fs/promises';
import { extensionOf } from '../../core/paths';

const TAIL_BYTES = 4096;

/** True for an empty file, and for a PNG that has begun but has no end chunk yet. */
export async function looksHalfWritten(path: string): Promise<boolean> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) return false;
    if (stats.size === 0) return true;
    if (extensionOf(path).toLowerCase() !== '.png') return false;
    const file = await open(path);
    try {
      const { buffer } = await file.read(
        Buffer.alloc(TAIL_BYTES),
        0,
        TAIL_BYTES,
        Math.max(0, stats.size - TAIL_BYTES),
      );
      if (buffer.includes('IEND')) return false;
      await file.read(buffer, 0, 4, 0);
      return buffer.toString('latin1', 1, 4) === 'PNG';
    } finally {
      await file.close();
    }
  } catch {
    return false;
  }
}
