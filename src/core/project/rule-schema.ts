import type { Rule } from '../model/rule';
import { data, filled, type Dialect, type Shape } from './schema-parts';
import * as z from './zod-parts';

export function ruleSchema({ name }: Dialect): z.ZodType<Rule> {
  return z.strictObject({ match: filled(name), ...data } satisfies Shape<Rule>);
}
