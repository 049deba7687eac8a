import type { Pixels } from '../../core/pixels/pixels';
import type { SourceAnimation, SourceFrame } from '../../core/sources/source-table';

/** The caller owns `data` and may change it; it starts on a multiple of four bytes. */
export interface DecodedFrame extends SourceFrame, Pixels {}

export interface DecodedSource {
  readonly frames: readonly DecodedFrame[];
  readonly animations?: readonly SourceAnimation[];
  /** Features of the file that could not be drawn. */
  readonly warnings?: readonly string[];
}
