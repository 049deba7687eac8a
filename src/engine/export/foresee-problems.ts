import { groupBy } from '../../core/data/group-by';
import { atlasProblems, sharedGridFault, targetFaults } from '../../core/export/export-problems';
import type { TargetProblem } from '../../core/export/target-problem';
import { variantLabel } from '../../core/export/target-variants';
import { formatById } from '../../core/formats/registry';
import type { ExportTarget, TargetVariant } from '../../core/model/export-target';
import { InputError, type Notice } from '../../core/notice';
import type { Pace } from '../../core/pace';
import type { ResolvedSheet } from '../../core/resolve/resolved-sheet';
import type { TaskOptions } from '../../core/task';
import type { Engine } from '../engine';
import { Pacer } from '../pacer';
import { dataFilesOf } from './data-files';
import { arrangementKey, planVariants, type Variant } from './variants';

/** One target at one scale, before it is arranged. */
interface Wanted {
  readonly target: ExportTarget;
  readonly variant: TargetVariant;
}

interface Finding extends Wanted {
  readonly notice: Notice;
}

/** An export stops at the first refusal. A list of problems goes on to the other targets and scales. */
function refusalsIn(error: unknown): readonly Notice[] {
  if (error instanceof InputError) return error.notices;
  throw error;
}

/** A target that has no path yet is asked for one when it is exported. */
function faultsOf(target: ExportTarget, { sheet }: ResolvedSheet): Finding[] {
  return [...targetFaults(target, sheet)]
    .filter(([field]) => field !== 'path')
    .flatMap(([, message]) =>
      target.variants.map((variant): Finding => ({
        target,
        variant,
        notice: { severity: 'error', code: 'bad-target', message },
      })),
    );
}

async function writerProblems(variant: Variant, pace: Pace): Promise<readonly Notice[]> {
  try {
    const { notices, files } = await dataFilesOf(variant, pace);
    return [...notices, ...files.flatMap(({ refusal }) => refusal ?? [])];
  } catch (error) {
    return refusalsIn(error);
  }
}

async function variantProblems(variant: Variant, pace: Pace): Promise<Notice[]> {
  const { target, atlas, resolved } = variant;
  const notices = [...variant.notices, ...atlasProblems(target, atlas)];
  const canWrite =
    targetFaults(target, resolved.sheet).size === 0 && !notices.some(({ severity }) => severity === 'error');
  return canWrite ? [...notices, ...(await writerProblems(variant, pace))] : notices;
}

/** For targets that share one layout. */
async function findingsAt(
  wanted: readonly Wanted[],
  resolved: ResolvedSheet,
  engine: Engine,
  task: TaskOptions,
): Promise<Finding[]> {
  const pacer = new Pacer('export', task);
  const narrowed = wanted.map(({ target, variant }) => ({ ...target, variants: [variant] }));
  let variants: Variant[];
  try {
    variants = await planVariants(resolved, narrowed, engine, task);
  } catch (error) {
    return refusalsIn(error).flatMap((notice) => wanted.map((it) => ({ ...it, notice })));
  }
  const findings: Finding[][] = [];
  for (const [index, it] of wanted.entries()) {
    if (pacer.due) await pacer.pause(index, wanted.length);
    const notices = await variantProblems(variants[index], pacer);
    findings.push(notices.map((notice) => ({ ...it, notice })));
  }
  return findings.flat();
}

function placesOf(findings: readonly Finding[]): string {
  return Array.from(
    groupBy(findings, ({ target }) => target),
    ([target, found]) => {
      const variants = new Set(found.map(({ variant }) => variant));
      const names = (variants.size === target.variants.length ? [{ scale: 1 }] : [...variants]).map((it) =>
        variantLabel(target, it),
      );
      return `${names.join(', ')} (${formatById(target.format).label})`.trim();
    },
  ).join(', ');
}

/**
 * The warnings and errors that exporting a settled sheet would add to the sheet's own, each once. It arranges every
 * scale and merges every data file as an export does, but composes no page and writes nothing.
 */
export async function foreseeProblems(
  resolved: ResolvedSheet,
  targets: readonly ExportTarget[],
  engine: Engine,
  task: TaskOptions = {},
): Promise<TargetProblem[]> {
  const all = targets.flatMap((target) => target.variants.map((variant): Wanted => ({ target, variant })));
  const findings = targets.map((target) => faultsOf(target, resolved));
  const fault = sharedGridFault(targets, resolved.sheet);
  if (fault)
    findings.push(all.filter(({ target }) => target.sameLayout).map((it) => ({ ...it, notice: fault })));
  const sound = all.filter(
    ({ target }) => !(fault && target.sameLayout) && !targetFaults(target, resolved.sheet).has('variants'),
  );
  const layouts = groupBy(sound, ({ target, variant }) =>
    JSON.stringify([arrangementKey(target, variant), variant.maxSize]),
  );
  for (const wanted of layouts.values()) findings.push(await findingsAt(wanted, resolved, engine, task));
  // A sheet that is still empty is no problem yet.
  const telling = findings
    .flat()
    .filter(({ notice }) => notice.severity !== 'info' && notice.code !== 'no-sprites');
  return Array.from(groupBy(telling, ({ notice }) => notice.message).values(), (found) => ({
    ...found[0].notice,
    ...((targets.length > 1 || found.length < all.length) && { where: placesOf(found) }),
  }));
}
