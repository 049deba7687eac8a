import type { FormatId } from '../model/export-target';
import type { Format } from './format';
import { pixi } from './writers/pixi';

export const FORMATS: readonly Format[] = [pixi];

export function formatById(id: FormatId): Format {
  const format = FORMATS.find((candidate) => candidate.id === id);
  if (!format) throw new Error(`There is no format "${id}".`);
  return format;
}
