import { exportAtlas } from '../../core/export/export-atlas';
import { unarrangedCopy } from '../../core/export/scales';
import type { ExportAtlas } from '../../core/formats/atlas';
import { applyLayout, planLayout } from '../../core/layout/layout-plan';
import type { ExportTarget, Resampling } from '../../core/model/export-target';
import { spriteLabel } from '../../core/model/sheet';
import { InputError, type Notice } from '../../core/notice';
import type { Draft } from '../../core/pipeline/draft';
import { layoutProblems } from '../../core/problems/layout-problems';
import { imageFaults, unmeasuredImages } from '../../core/sources/sprite-images';
import { applyUpdate } from '../../core/sources/table-updates';
import type { TaskOptions } from '../../core/task';
import type { Engine } from '../engine';

/** A layout at one scale, and the engine that has its pixels. */
interface Arrangement {
  readonly draft: Draft;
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

function scalingFaults({ sheet, table }: Draft): Notice[] {
  return Array.from(imageFaults(sheet, table), ([index, cause]) => {
    const sprite = sheet.sprites[index];
    const message = `${spriteLabel(sprite)} (${sprite.source}): ${cause}.`;
    return { severity: 'error', code: 'cannot-scale', message, path: sprite.source, spriteIds: [sprite.id] };
  });
}

async function arrangeAt(
  { draft: original, engine: unscaled }: Arrangement,
  scale: number,
  resampling: Resampling,
  task: TaskOptions,
): Promise<Arrangement> {
  const engine = unscaled.atScale(scale, resampling);
  const { sheet, table: unmeasured } = unarrangedCopy(original);
  const { sources = [], images } = await engine.measure(unmeasuredImages(sheet, unmeasured), task);
  const table = applyUpdate(unmeasured, { images });
  weighAt(scale, [
    ...sources.map(([path, info]) => sourceFault(path, info.status === 'ok' ? undefined : info.cause)),
    ...scalingFaults({ sheet, table }),
  ]);
  const plan = planLayout(sheet, table);
  const arranged = plan ? applyLayout(sheet, plan, await engine.pack(plan.job, task)) : sheet;
  const notices = weighAt(scale, layoutProblems(arranged, table));
  return { draft: { sheet: arranged, table }, engine, notices };
}

/** Scale 1 is the sheet as it is. Any other is trimmed and arranged afresh, once for all the targets that have it. */
export async function planVariants(draft: Draft, engine: Engine, task: TaskOptions): Promise<Variant[]> {
  const original = { draft, engine, notices: [] };
  const arrangements = new Map<string, Arrangement>();
  const variants: Variant[] = [];
  for (const target of draft.sheet.targets) {
    for (const scale of target.scales) {
      const key = `${scale} ${target.resampling}`;
      const arrangement =
        scale === 1
          ? original
          : (arrangements.get(key) ?? (await arrangeAt(original, scale, target.resampling, task)));
      arrangements.set(key, arrangement);
      variants.push({ ...arrangement, target, atlas: exportAtlas(arrangement.draft, target, scale) });
    }
  }
  return variants;
}
