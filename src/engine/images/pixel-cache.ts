import type { Pixels } from '../../core/pixels/pixels';

/** Kept pixels by hash. Over its budget, it drops those that were used longest ago. */
export class PixelCache {
  /** In the order of use. */
  private readonly entries = new Map<string, Pixels>();
  private used = 0;

  constructor(private readonly budget: number) {}

  get bytes(): number {
    return this.used;
  }

  get(hash: string): Pixels | undefined {
    const pixels = this.entries.get(hash);
    // The order matters only near the budget, and keeping it costs a rehash now and then.
    if (pixels && this.used > this.budget / 2) {
      this.entries.delete(hash);
      this.entries.set(hash, pixels);
    }
    return pixels;
  }

  add(hash: string, pixels: Pixels): void {
    if (this.get(hash)) return;
    this.used += pixels.data.length;
    if (this.used > this.budget) this.makeRoom();
    this.entries.set(hash, pixels);
  }

  delete(hash: string): void {
    this.used -= this.entries.get(hash)?.data.length ?? 0;
    this.entries.delete(hash);
  }

  private makeRoom(): void {
    for (const hash of this.entries.keys()) {
      if (this.used <= this.budget) return;
      this.delete(hash);
    }
  }
}
