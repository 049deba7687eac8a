import { InputError, noticesOf, type Notice } from '../notice';

/** How a result crosses between processes, where a thrown error would keep only its message. */
export type Outcome<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly notices: readonly Notice[] };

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
