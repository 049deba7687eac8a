import type { Notice } from '../../core/notice';
import type { Call, CallOptions } from './call';
import { OptionError } from './option-rules';
import type { Exported } from './report';

export interface CheckOption {
  /** Writes nothing, and fails if the outputs are stale. */
  readonly check?: boolean;
}

export function requireWritableCheck(
  { check, write }: CheckOption & CallOptions,
  { wording: { option } }: Call,
): void {
  if (check && write === false) {
    throw new OptionError(`${option('check')} cannot be used with ${option('write', false)}.`);
  }
}

/** Adds an error for each file that an export would write or remove. */
export function withStaleNotices(exported: Exported): Exported {
  const stale = (paths: readonly string[], why: string): Notice[] =>
    paths.map((path) => ({ severity: 'error', code: 'stale-output', message: `${path} ${why}.`, path }));
  const notices = [
    ...stale(exported.written, 'is out of date or missing'),
    ...stale(exported.removed, 'is stale: it is no longer exported'),
    ...exported.notices,
  ];
  return { ...exported, notices };
}
