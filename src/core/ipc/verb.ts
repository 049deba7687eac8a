import type * as z from 'zod';
import { inputError } from '../notice';

/** A request that one process answers for another: the schema of its input, and the type of its result. */
export interface Verb<Input, Result> {
  readonly input: z.ZodType<Input>;
  /** Never set; it carries the type. */
  readonly result?: (result: Result) => Result;
}

export type InputOf<V> = V extends { readonly input: z.ZodType<infer Input> } ? Input : never;
export type ResultOf<V> = V extends { readonly result?: (result: infer Result) => unknown } ? Result : never;

export type Handlers<Verbs, Context> = {
  readonly [Name in keyof Verbs]: (
    input: InputOf<Verbs[Name]>,
    context: Context,
  ) => ResultOf<Verbs[Name]> | Promise<ResultOf<Verbs[Name]>>;
};

/** Declares a verb: `takes(schema).gives<Result>()`. */
export function takes<Input>(input: z.ZodType<Input>): { gives<Result = void>(): Verb<Input, Result> } {
  return { gives: <Result>(): Verb<Input, Result> => ({ input }) };
}

export function validated<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw inputError('invalid-message', `Refused ${[what, ...path].join('.')}: ${message}`);
}

/** The one gate for what the renderer sends: the verb must exist and its input must be valid. */
export function dispatch<Verbs extends Record<string, { readonly input: z.ZodType }>, Context>(
  verbs: Verbs,
  handlers: Handlers<Verbs, Context>,
  call: { readonly verb: unknown; readonly input: unknown },
  context: Context,
): unknown {
  const { verb } = call;
  if (typeof verb !== 'string' || !Object.hasOwn(verbs, verb)) {
    throw inputError('invalid-message', 'Refused a request of an unknown kind.');
  }
  return handlers[verb](validated(verbs[verb].input, call.input, verb) as InputOf<Verbs[string]>, context);
}
