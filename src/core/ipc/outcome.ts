import { InputError, messageOf, type Notice } from '../notice';

/** How a result crosses between processes, where a thrown error would keep only its message. */
export type Outcome<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly notices: readonly Notice[] };

export function noticesOf(error: unknown): readonly Notice[] {
  if (error instanceof InputError) return error.notices;
  return [{ severity: 'error', code: 'internal-error', message: messageOf(error) }];
}

export async function attempt<T>(work: () => T | Promise<T>): Promise<Outcome<T>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    return { ok: false, notices: noticesOf(error) };
  }
}

export function unwrap<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new InputError(outcome.notices);
  return outcome.value;
}
