export const EXIT = {
  done: 0,
  /** Nothing was written. */
  badInput: 1,
  usage: 2,
} as const;

/** Flags that make no sense, alone or together. */
export class UsageError extends Error {}
