import type { SheetSettings } from '../../core/model/sheet';
import type { Notice } from '../../core/notice';
import type { PackFlags } from './flags';
import type { PackInputs } from './inputs';

/** Flags that others, or the inputs, leave nothing to do. A script may pass them to every run, so they only warn. */
export function idleFlagNotices(
  flags: PackFlags,
  { packing, background }: SheetSettings,
  { folders }: PackInputs,
): Notice[] {
  const rules: [idle: unknown, flag: string, when: string][] = [
    [flags.rotate && packing.layout !== 'compact', '--rotate', `with --layout ${packing.layout}`],
    [packing.alphaThreshold > 0 && !packing.trim, '--alpha-threshold', 'when nothing is trimmed'],
    [
      background.a > 0 && (packing.alpha === 'keep' || packing.alpha === 'bleed'),
      `--alpha ${packing.alpha}`,
      'over a background',
    ],
    [flags.pin && !flags.scale.includes(1), '--pin', 'at a scale other than 1'],
    [flags.keepPositions && !flags.scale.includes(1), '--keep-positions', 'at a scale other than 1'],
    [flags.include && folders.length === 0, '--include', 'on files that are given singly'],
    [flags.exclude && folders.length === 0, '--exclude', 'on files that are given singly'],
  ];
  return rules
    .filter(([idle]) => idle)
    .map(([, flag, when]) => ({
      severity: 'warning',
      code: 'idle-flag',
      message: `${flag} has no effect ${when}.`,
    }));
}
