import type { Size } from '../geometry';

/** 8-bit RGBA with straight alpha, row after row with no gaps. */
export interface Pixels extends Size {
  readonly data: Uint8Array;
}

/** Each channel is 0 to 255. */
export interface Rgba {
  readonly r: number;
  readonly g: number;
  readonly b: number;
  readonly a: number;
}

export const TRANSPARENT: Rgba = { r: 0, g: 0, b: 0, a: 0 };
