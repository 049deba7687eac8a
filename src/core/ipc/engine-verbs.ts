// What the renderer asks of its window's engine process, over a MessagePort.
import * as z from 'zod';
import type { PackResult } from '../packing/pack-job';
import type { SourceUpdate } from '../sources/source-table';
import type { Progress } from '../task';
import { imageRequestSchema, list, measureSchema, packJobSchema, pathSchema } from './model-schemas';
import type { Outcome } from './outcome';
import type { PixelBatch } from './pixel-batch';
import { takes } from './verb';

const paths = list(pathSchema);

/** To add a verb: a line here, and its handler in main/engine-process/engine-handlers. */
export const ENGINE_VERBS = {
  list: takes(paths).gives<SourceUpdate>(),
  read: takes(z.object({ files: paths, measure: measureSchema })).gives<SourceUpdate>(),
  measure: takes(list(imageRequestSchema)).gives<SourceUpdate>(),
  pack: takes(packJobSchema).gives<PackResult>(),
  pixels: takes(z.object({ hashes: list(z.string()), skip: z.int().min(0) })).gives<PixelBatch>(),
};
export type EngineVerbs = typeof ENGINE_VERBS;

export const toEngineSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('call'), id: z.int(), verb: z.unknown(), input: z.unknown().optional() }),
  z.object({ type: z.enum(['cancel', 'stop']), id: z.int() }),
]);
export type ToEngine = z.infer<typeof toEngineSchema>;

export type FromEngine =
  | { readonly type: 'progress'; readonly id: number; readonly progress: Progress }
  | { readonly type: 'done'; readonly id: number; readonly outcome: Outcome<unknown> }
  | { readonly type: 'changed'; readonly paths: readonly string[] };
