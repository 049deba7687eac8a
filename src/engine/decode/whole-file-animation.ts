import type { SourceAnimation } from '../../core/sources/source-table';

/** The one animation of a file that has several frames and no names for them. */
export function wholeFileAnimation(durations: readonly number[], loop: boolean): SourceAnimation {
  const frames = durations.map((duration, index) => ({ key: String(index), duration }));
  return { tag: 'default', frames, direction: 'forward', loop };
}
