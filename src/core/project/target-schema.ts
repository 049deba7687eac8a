import {
  DEFAULT_TARGET,
  FILTERS,
  FORMAT_IDS,
  IMAGE_TYPE_IDS,
  PIXELS_PER_UNIT_RANGE,
  QUALITY_RANGE,
  RESAMPLINGS,
  type ExportTarget,
} from '../model/export-target';
import { wholeNumber, type Dialect, type Shape } from './schema-parts';
import * as z from './zod-parts';

function targetShape({ path, name }: Dialect): Shape<ExportTarget> {
  return {
    format: z.enum(FORMAT_IDS).default(DEFAULT_TARGET.format),
    path: z.literal('').or(path).default(DEFAULT_TARGET.path),
    sheets: z.array(name).optional(),
    nameTemplate: z.string().default(DEFAULT_TARGET.nameTemplate),
    image: z.enum(IMAGE_TYPE_IDS).default(DEFAULT_TARGET.image),
    quality: wholeNumber(QUALITY_RANGE).optional(),
    scales: z
      .array(z.number().positive())
      .min(1)
      .default([...DEFAULT_TARGET.scales]),
    resampling: z.enum(RESAMPLINGS).default(DEFAULT_TARGET.resampling),
    template: z.literal('').or(path).optional(),
    pixelsPerUnit: z.number().min(PIXELS_PER_UNIT_RANGE.min).max(PIXELS_PER_UNIT_RANGE.max).optional(),
    filter: z.enum(FILTERS).optional(),
  };
}

export function targetSchema(dialect: Dialect): z.ZodType<ExportTarget> {
  return z.strictObject(targetShape(dialect));
}
