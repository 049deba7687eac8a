import type { Rotation } from '../geometry';
import type { FormatId, ImageType } from '../model/export-target';
import type { Atlas, ExportAtlas } from './atlas';

export interface TextFile {
  /** Relative to the output folder, written with "/". */
  readonly name: string;
  readonly text: string;
}

export interface WriteContext {
  /** What an output file holds now, for formats that must keep their ids across exports. */
  readonly previous: (name: string) => string | undefined;
  /** The user's template, for the `template` format. */
  readonly template?: TextFile;
}

export interface Capabilities {
  /** `none` when its loaders cannot draw rotated frames. */
  readonly rotation: Rotation;
  readonly trim: boolean;
  readonly pivots: boolean;
  readonly borders: boolean;
  readonly pages: 'one' | 'many';
  /** `frames` holds the order alone; `timed` holds durations too. */
  readonly animations: 'none' | 'frames' | 'timed';
  readonly images: readonly ImageType[];
}

export interface Format {
  readonly id: FormatId;
  readonly label: string;
  readonly holds: Capabilities;
  /** Why this format cannot carry a frame name, or undefined when it can. */
  refuseName(name: string): string | undefined;
  write(atlas: ExportAtlas, context: WriteContext): TextFile[];
  /** Parses what `write` gave, so that an export is verified by its own data. */
  readBack?(files: readonly TextFile[]): Atlas;
  /** The few lines of game code that load the files. */
  snippet(atlas: ExportAtlas): string;
}
