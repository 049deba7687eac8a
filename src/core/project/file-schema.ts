import * as z from 'zod';
import { withoutEmptyPages } from '../layout/pages';
import { LIMITS } from '../limits';
import { COORDINATE_RANGE, placementsFrom, type Placement } from '../model/placements';
import type { Sheet } from '../model/sheet';
import { EMPTY_TABLE, type SourceInfo, type SourceTable } from '../sources/source-table';
import {
  animationShape,
  listOf,
  removalShape,
  settingsShape,
  spriteShape,
  wholeNumber,
  type Dialect,
  type Shape,
} from './schema-parts';
import { FORMAT_VERSION, HEX_COLOR, restoreColor, restorePath } from './stored-values';

export interface Project {
  readonly sheet: Sheet;
  /** Each source is `unread`, with the fingerprint that it had when the project was saved. */
  readonly table: SourceTable;
}

const placementSchema = z.strictObject({
  page: wholeNumber({ min: 0, max: LIMITS.sprites - 1 }).default(0),
  x: wholeNumber(COORDINATE_RANGE),
  y: wholeNumber(COORDINATE_RANGE),
  width: wholeNumber({ min: 0, max: COORDINATE_RANGE.max }),
  height: wholeNumber({ min: 0, max: COORDINATE_RANGE.max }),
  rotated: z.boolean().default(false),
  merged: z.boolean().default(false),
} satisfies Shape<Placement>);

function fileDialect(projectFolder: string): Dialect {
  return {
    path: z
      .string()
      .refine((path) => path !== '' && !path.includes('\0'), 'must be a path')
      .transform((path) => restorePath(projectFolder, path)),
    color: z
      .string()
      .regex(HEX_COLOR, 'must be a color such as "#336699" or "#33669980"')
      .transform(restoreColor),
    name: z.string().normalize('NFC').trim(),
  };
}

function rememberedSources(lines: readonly { source: string; fingerprint?: string }[]): SourceTable {
  const sources = new Map<string, SourceInfo>();
  for (const { source, fingerprint } of lines) {
    if (fingerprint !== undefined) sources.set(source, { status: 'unread', fingerprint });
    else if (!sources.has(source)) sources.set(source, { status: 'unread' });
  }
  return { ...EMPTY_TABLE, sources };
}

/** Turns the parsed JSON of a project file in `projectFolder` into a project. */
export function fileSchema(projectFolder: string): z.ZodType<Project> {
  const dialect = fileDialect(projectFolder);
  const { className, ...sprite } = spriteShape(dialect);
  const { className: animationClass, ...animation } = animationShape(dialect);
  const fingerprint = z.string().optional();
  return z
    .strictObject({
      version: z.literal(FORMAT_VERSION),
      ...settingsShape(dialect),
      sprites: listOf(
        z.strictObject({ class: className, ...sprite, placement: placementSchema.optional(), fingerprint }),
      ),
      animations: listOf(z.strictObject({ class: animationClass, ...animation })),
      removed: listOf(z.strictObject({ ...removalShape(dialect), fingerprint })),
    })
    .transform(({ version, sprites, animations, removed, ...settings }) => ({
      sheet: {
        ...settings,
        sprites: sprites.map(({ class: className, placement, fingerprint, ...rest }) => ({
          ...rest,
          className,
        })),
        // A merge or a slip of the hand can leave pages with nothing on them.
        placements: withoutEmptyPages(placementsFrom(sprites.map((line) => line.placement))),
        animations: animations.map(({ class: className, ...rest }) => ({ ...rest, className })),
        removed: removed.map(({ fingerprint, ...rest }) => rest),
      },
      table: rememberedSources([...sprites, ...removed.filter((line) => line.fingerprint !== undefined)]),
    }));
}
