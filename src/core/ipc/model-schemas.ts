// The model as it crosses between processes. Each schema is checked against the model's own type.
import * as z from 'zod';
import { LIMITS } from '../limits';
import { DIRECTIONS } from '../model/animation';
import { FORMAT_IDS, IMAGE_TYPES, RESAMPLINGS } from '../model/export-target';
import { ALPHA_MODES, EFFORTS, LAYOUTS, PACKING_RANGES } from '../model/packing-settings';
import { placementCount } from '../model/placements';
import type { Sheet, SheetSettings } from '../model/sheet';
import type { PackJob } from '../packing/pack-job';
import { isAbsolutePath, resolvePath } from '../paths';
import type { ImageRequest, Measure } from '../sources/image-request';

export function list<T>(item: z.ZodType<T>): z.ZodType<readonly T[]> {
  return z.array(item);
}

function within({ min, max }: { readonly min: number; readonly max: number }): z.ZodType<number> {
  return z.int().min(min).max(max);
}

/** Without ".." steps, a path that starts with a folder's name really is inside that folder. */
export const pathSchema = z
  .string()
  .refine(
    (path) => isAbsolutePath(path) && !path.includes('\0') && resolvePath('/', path) === path,
    'expected an absolute path in its shortest form',
  );

const count = z.int().min(0);
const side = within({ min: 1, max: LIMITS.side });
const byte = within({ min: 0, max: 255 });
const mark = z.literal(true).optional();
const rgba = z.object({ r: byte, g: byte, b: byte, a: byte });
const point = z.object({ x: z.number(), y: z.number() });
const rect = z.object({ x: z.int(), y: z.int(), width: count, height: count });
const region = rect.extend({
  rotation: z.enum(['none', 'cw', 'ccw']),
  original: rect.optional(),
  colorKey: rgba.optional(),
});

const measure = z.object({
  trim: z.boolean(),
  alphaThreshold: within(PACKING_RANGES.alphaThreshold),
  keepHidden: z.boolean(),
});
export const measureSchema: z.ZodType<Measure> = measure;

export const imageRequestSchema: z.ZodType<ImageRequest> = measure.extend({
  source: pathSchema,
  fingerprint: z.string(),
  frame: z.string(),
  region: region.optional(),
});

const pageRules = {
  powerOfTwo: z.boolean(),
  square: z.boolean(),
  multipleOf: within(PACKING_RANGES.multipleOf),
  padding: within(PACKING_RANGES.padding),
  border: within(PACKING_RANGES.border),
  extrude: within(PACKING_RANGES.extrude),
};
const search = { layout: z.enum(LAYOUTS), columns: within(PACKING_RANGES.columns), effort: z.enum(EFFORTS) };

export const packJobSchema: z.ZodType<PackJob> = z.object({
  mode: z.enum(['repack', 'fill', 'append']),
  items: list(
    z.object({
      width: count,
      height: count,
      canRotate: z.boolean(),
      row: z.int(),
      group: z.int(),
      subgroup: z.int(),
      fixed: point.extend({ page: count, rotated: z.boolean() }).optional(),
    }),
  ),
  rules: z.object({ width: side, height: side, shrinkToFit: z.boolean(), ...pageRules }),
  ...search,
});

const settings = z.object({
  name: z.string(),
  width: side,
  height: side,
  background: rgba,
  autoArrange: z.boolean(),
  snap: z.boolean(),
  shrinkToFit: z.boolean(),
  exportOnChange: z.boolean(),
  packing: z.object({
    ...pageRules,
    ...search,
    trim: z.boolean(),
    alphaThreshold: within(PACKING_RANGES.alphaThreshold),
    merge: z.boolean(),
    rotate: z.boolean(),
    alpha: z.enum(ALPHA_MODES),
    keepClassesTogether: z.boolean(),
    keepPositions: z.boolean(),
  }),
});
export const someSettingsSchema: z.ZodType<Partial<SheetSettings>> = settings.partial();

const sprite = z.object({
  id: z.string(),
  source: pathSchema,
  frame: z.string(),
  region: region.optional(),
  className: z.string(),
  subclass: z.string(),
  exportName: z.string().optional(),
  pinned: mark,
  untrimmed: mark,
  separate: mark,
  pivot: point.optional(),
  borders: z.object({ left: count, top: count, right: count, bottom: count }).optional(),
});

const target = z.object({
  format: z.enum(FORMAT_IDS),
  path: z.union([z.literal(''), pathSchema]),
  nameTemplate: z.string(),
  image: z.enum(IMAGE_TYPES),
  quality: within({ min: 1, max: 100 }).optional(),
  scales: list(z.number().positive()),
  resampling: z.enum(RESAMPLINGS),
  template: pathSchema.optional(),
});

const folder = z.object({
  path: pathSchema,
  prefix: z.string(),
  include: list(z.string()),
  exclude: list(z.string()),
  skipNames: list(z.string()),
});

const animation = z.object({
  id: z.string(),
  className: z.string(),
  name: z.string(),
  exportName: z.string().optional(),
  frames: list(z.object({ spriteId: z.string(), duration: z.number().optional() })),
  fps: z.number(),
  loop: z.boolean(),
  direction: z.enum(DIRECTIONS),
  origin: z.object({ source: pathSchema, tag: z.string(), edited: z.boolean() }).optional(),
});

export const sheetSchema: z.ZodType<Sheet> = settings
  .extend({
    targets: list(target),
    folders: list(folder),
    classes: list(z.object({ name: z.string(), pivot: point.optional() })),
    sprites: list(sprite),
    placements: z.instanceof(Int16Array),
    layoutState: z.enum(['current', 'outdated', 'pending']),
    animations: list(animation),
    removed: list(z.object({ source: pathSchema, kind: z.enum(['frame', 'animation']), key: z.string() })),
  })
  .refine(
    (sheet) => placementCount(sheet.placements) === sheet.sprites.length,
    'expected one placement for each sprite',
  );
