import type { ExportTarget } from '../../core/model/export-target';
import { SheetMemory } from './sheet-memory';

/** A 4096×4096 page. A larger buffer is not worth holding while nothing is exported. */
const MAX_IDLE_BYTES = 64 * 2 ** 20;

/** Pages take turns in one buffer: fresh memory is slow to touch, and the garbage collector lets it pile up. */
export class PageBuffer {
  private spare: ArrayBufferLike | undefined;

  /** `length` zeros. If it has to allocate, it makes room for `largest`. */
  take(length: number, largest: number): Uint8Array {
    const { spare } = this;
    this.spare = undefined;
    if (spare && spare.byteLength >= length) return new Uint8Array(spare, 0, length).fill(0);
    return new Uint8Array(new ArrayBuffer(largest), 0, length);
  }

  giveBack(bytes: Uint8Array): void {
    this.spare = bytes.buffer;
  }

  rest(): void {
    if (this.spare && this.spare.byteLength > MAX_IDLE_BYTES) this.spare = undefined;
  }
}

/** A sheet is known by where it goes: two projects may each have a sheet of one name. */
function keyOf(targets: readonly ExportTarget[]): string {
  return JSON.stringify(targets.map(({ path }) => path));
}

/** Kept between exports, it makes one after a small change much faster. The bytes are the same. */
export class ExportCache {
  readonly pages = new PageBuffer();
  private readonly sheets = new Map<string, SheetMemory>();

  knows(targets: readonly ExportTarget[]): boolean {
    return this.sheets.has(keyOf(targets));
  }

  memoryOf(targets: readonly ExportTarget[]): SheetMemory {
    const memory = this.sheets.get(keyOf(targets)) ?? new SheetMemory();
    this.sheets.set(keyOf(targets), memory);
    return memory;
  }

  /** Takes the targets of each sheet that there still is. */
  keepOnly(sheets: readonly (readonly ExportTarget[])[]): void {
    const keys = new Set(sheets.map(keyOf));
    for (const key of this.sheets.keys()) if (!keys.has(key)) this.sheets.delete(key);
  }
}
