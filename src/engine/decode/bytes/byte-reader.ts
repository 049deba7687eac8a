import { FileFault } from '../file-fault';

/** Reads little-endian values in order, and says where the data ran out. */
export class ByteReader {
  private readonly view: DataView;

  constructor(
    private readonly source: Uint8Array,
    /** From the start of the file. */
    public position: number = 0,
    private readonly end: number = source.length,
  ) {
    this.view = new DataView(source.buffer, source.byteOffset, source.length);
  }

  get remaining(): number {
    return this.end - this.position;
  }

  /** Returns the position of the first skipped byte. */
  skip(length: number): number {
    const start = this.position;
    if (length < 0 || length > this.remaining) {
      const fault = length >= 0 && this.end === this.source.length ? 'cut short' : 'damaged';
      throw new FileFault(`the file is ${fault}, in the part that starts at byte ${start}`);
    }
    this.position += length;
    return start;
  }

  u8(): number {
    return this.source[this.skip(1)];
  }

  u16(): number {
    return this.view.getUint16(this.skip(2), true);
  }

  i16(): number {
    return this.view.getInt16(this.skip(2), true);
  }

  u32(): number {
    return this.view.getUint32(this.skip(4), true);
  }

  i32(): number {
    return this.view.getInt32(this.skip(4), true);
  }

  bytes(length: number): Uint8Array {
    return this.source.subarray(this.skip(length), this.position);
  }

  /** A reader that cannot go past the next `length` bytes, which this one skips. */
  section(length: number): ByteReader {
    return new ByteReader(this.source, this.skip(length), this.position);
  }
}
