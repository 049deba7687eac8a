import type * as z from 'zod';
import { peekTextFile } from './read-text-file';

/** For the app's own small files: undefined when the file is missing or damaged. */
export function readJsonFile<T>(path: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(peekTextFile(path) ?? ''));
  } catch {
    return undefined;
  }
}
