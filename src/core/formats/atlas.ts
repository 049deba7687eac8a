import type { Insets, Point, Rect, Rotation, Size } from '../geometry';
import type { Direction } from '../model/animation';

export interface AtlasPage extends Size {
  /** The image's file name, relative to the data file. A reader gives 0×0 when the data has no size. */
  readonly image: string;
}

/** X and Y are the top-left on the page; width and height are upright, also when the frame is rotated. */
export interface AtlasFrame extends Rect {
  readonly name: string;
  readonly page: number;
  readonly rotation: Rotation;
  /** The trim offset from the top-left of the untrimmed image, and that image's size. */
  readonly original: Rect;
  /** A fraction of the untrimmed image, y down. */
  readonly pivot?: Point;
  readonly borders?: Insets;
}

export interface AtlasAnimation {
  readonly name: string;
  /** Frame names, with durations in milliseconds. */
  readonly frames: readonly { readonly name: string; readonly duration: number }[];
  readonly fps: number;
  readonly loop: boolean;
  readonly direction: Direction;
}

/** What a data file says, in no format's terms. */
export interface Atlas {
  readonly pages: readonly AtlasPage[];
  readonly frames: readonly AtlasFrame[];
  readonly animations: readonly AtlasAnimation[];
  readonly scale: number;
  readonly premultiplied: boolean;
}

/** An atlas on its way out, which still knows its sprites. Frames are in natural order. */
export interface ExportAtlas extends Atlas {
  /** The base of every file name: "sheet", or "sheet@2x". */
  readonly name: string;
  readonly frames: readonly (AtlasFrame & { readonly id: string; readonly className: string })[];
  readonly animations: readonly (AtlasAnimation & { readonly className: string; readonly stem: string })[];
}

/** "name" for the only page; "name-0", "name-1" and so on for several. */
export function pageBaseName(name: string, page: number, pageCount: number): string {
  return pageCount > 1 ? `${name}-${page}` : name;
}
