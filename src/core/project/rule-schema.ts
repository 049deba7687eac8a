import { FPS_RANGE } from '../model/animation';
import { MAX_MATCH_LENGTH, SOURCE_SCALE_RANGE, type Rule } from '../model/rule';
import { data, filled, type Dialect, type Shape } from './schema-parts';
import * as z from './zod-parts';

export function ruleSchema({ name }: Dialect): z.ZodType<Rule> {
  return z.strictObject({
    match: filled(name.max(MAX_MATCH_LENGTH)),
    ...data,
    trim: z.boolean().optional(),
    sourceScale: z.number().min(SOURCE_SCALE_RANGE.min).max(SOURCE_SCALE_RANGE.max).optional(),
    fps: z.number().min(FPS_RANGE.min).max(FPS_RANGE.max).optional(),
    animate: z.boolean().optional(),
  } satisfies Shape<Rule>);
}
