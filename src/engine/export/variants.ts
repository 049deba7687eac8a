import { exportAtlas } from '../../core/export/export-atlas';
import { unarrangedCopy } from '../../core/export/scales';
import { variantTarget } from '../../core/export/target-variants';
import type { ExportAtlas } from '../../core/formats/atlas';
import { layoutNotices } from '../../core/layout/layout-notices';
import { applyLayout, planLayout } from '../../core/layout/layout-plan';
import type { ExportTarget, Resampling } from '../../core/model/export-target';
import { spriteLabel } from '../../core/model/sheet';
import { InputError, type Notice } from '../../core/notice';
import { layoutProblems } from '../../core/problems/layout-problems';
import { resolve, type ResolvedSheet } from '../../core/resolve/resolved-sheet';
import { applyUpdate } from '../../core/sources/table-updates';
import type { TaskOptions } from '../../core/task';
import type { Engine } from '../engine';
import { foreseenProblems } from './scale-limits';

/** A layout at one scale, and the engine that has its pixels. */
interface Arrangement {
  readonly resolved: ResolvedSheet;
  readonly engine: Engine;
  /** Warnings about a layout that was made for this export. */
  readonly notices: readonly Notice[];
}

/** One target at one scale. */
export interface Variant extends Arrangement {
  readonly target: ExportTarget;
  readonly atlas: ExportAtlas;
}

export function sourceChanged(path: string): Notice {
  const message = `${path} changed during the export. Export again.`;
  return { severity: 'error', code: 'source-changed', message, path };
}

/** Says which scale the problems are about, and throws them if one is an error. */
function weighAt(scale: number, problems: readonly Notice[]): Notice[] {
  const notices = problems.map((it) => ({ ...it, message: `At scale ${scale}: ${it.message}` }));
  if (notices.some(({ severity }) => severity === 'error')) throw new InputError(notices);
  return notices;
}

function sourceFault(path: string, cause: string | undefined): Notice {
  if (cause === undefined) return sourceChanged(path);
  return { severity: 'error', code: 'cannot-scale', message: `${path}: ${cause}.`, path };
}

function scalingFaults({ sprites }: ResolvedSheet): Notice[] {
  return sprites.flatMap(({ sprite, fault }): Notice[] => {
    if (fault === undefined) return [];
    const message = `${spriteLabel(sprite)} (${sprite.source}): ${fault}.`;
    return [
      { severity: 'error', code: 'cannot-scale', message, path: sprite.source, spriteIds: [sprite.id] },
    ];
  });
}

async function arrangeAt(
  { resolved: original, engine: unscaled }: Arrangement,
  scale: number,
  resampling: Resampling,
  task: TaskOptions,
): Promise<Arrangement> {
  const engine = unscaled.atScale(scale, resampling);
  const copy = unarrangedCopy(original);
  const { sources = [], images } = await engine.measure(resolve(copy).unmeasured, task);
  const measured = resolve({ ...copy, table: applyUpdate(copy.table, { images }) });
  weighAt(scale, [
    ...sources.map(([path, info]) => sourceFault(path, info.status === 'ok' ? undefined : info.cause)),
    ...scalingFaults(measured),
  ]);
  const plan = planLayout(measured);
  const result = plan ? await engine.pack(plan.job, task) : { placements: [] };
  const arranged = plan ? measured.with(applyLayout(measured.sheet, plan, result)) : measured;
  const notices = weighAt(scale, [...layoutProblems(arranged), ...layoutNotices(result)]);
  return { resolved: arranged, engine, notices };
}

/** Scale 1 is the sheet as it is. Any other is trimmed and arranged afresh, once for all the targets that have it. */
export async function planVariants(
  resolved: ResolvedSheet,
  targets: readonly ExportTarget[],
  engine: Engine,
  task: TaskOptions,
): Promise<Variant[]> {
  for (const { variants, resampling } of targets) {
    for (const { scale } of variants)
      if (scale !== 1) weighAt(scale, foreseenProblems(resolved, scale, resampling));
  }
  const original = { resolved, engine, notices: [] };
  const arrangements = new Map<string, Arrangement>();
  const variants: Variant[] = [];
  // Last first: where the pixels outgrow their budget, those that stay in memory are the first to be composed.
  for (const target of targets.toReversed()) {
    for (const variant of target.variants.toReversed()) {
      const { scale } = variant;
      const key = `${scale} ${target.resampling}`;
      const arrangement =
        scale === 1
          ? original
          : (arrangements.get(key) ?? (await arrangeAt(original, scale, target.resampling, task)));
      arrangements.set(key, arrangement);
      variants.push({
        ...arrangement,
        target: variantTarget(target, variant),
        atlas: exportAtlas(arrangement.resolved, target, variant, resolved.sheet),
      });
    }
  }
  return variants.reverse();
}
