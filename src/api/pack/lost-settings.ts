import { sameData } from '../../core/data/same-data';
import { firstSheet, type Project } from '../../core/model/project';
import { createSheet, FITTED_SETTINGS, type LinkedFolder } from '../../core/model/sheet';
import { fileNameOf } from '../../core/paths';
import type { PackOrder } from './build-draft';
import { optionsOf } from './saved-options';

/** Something that the saved project has and its replacement lacks. It reads as `what` followed by `name`. */
export interface Loss {
  readonly what: string;
  readonly name: string;
  /** An atlas may have brought it, rather than the user. */
  readonly isOfAtlas?: boolean;
}

/** Its losses are named as they would be typed, and all of them. */
export const OPTION_LOSS = 'what was set as';

const SIZE_OPTIONS = ['size', 'maxSize'];
/** An atlas that keeps its layout brings these with it. */
const ATLAS_OPTIONS = [...SIZE_OPTIONS, 'trim', 'rotate'];
const PATTERN_OPTIONS = [
  ['include', 'include'],
  ['exclude', 'exclude'],
  ['skipNames', 'skipName'],
] as const;

/** Values that were not the default, and that go although no option gives another. */
function optionLosses(saved: Project, next: Project, order: PackOrder): Loss[] {
  const { given } = order.options;
  const had = optionsOf(firstSheet(saved), order.replaced.target);
  const has = optionsOf(firstSheet(next), order.target);
  const usual = optionsOf(createSheet(FITTED_SETTINGS));
  const ofAtlas = given.keepPositions && order.atlases.length > 0 ? ATLAS_OPTIONS : [];
  const isGiven = (name: string): boolean =>
    ofAtlas.includes(name) ||
    (SIZE_OPTIONS.includes(name) ? SIZE_OPTIONS : [name]).some((it) => Reflect.get(given, it) !== undefined);
  const isLost = (name: string, value: unknown): boolean =>
    value !== undefined &&
    !isGiven(name) &&
    ![usual, has].some((it) => sameData(Reflect.get(it, name), value));
  return Object.entries(had)
    .filter(([name, value]) => isLost(name, value))
    .map(([name, value]: [string, unknown]) => ({
      what: OPTION_LOSS,
      name: order.call.wording.option(
        name,
        value === true ? undefined : value === false ? value : String(value),
      ),
      isOfAtlas: ATLAS_OPTIONS.includes(name),
    }));
}

function patternLosses(saved: LinkedFolder, next: LinkedFolder, { options, call }: PackOrder): Loss[] {
  return PATTERN_OPTIONS.filter(([, option]) => options.given[option] === undefined).flatMap(
    ([field, option]) =>
      saved[field]
        .filter((pattern) => !next[field].includes(pattern))
        .map((pattern) => ({ what: OPTION_LOSS, name: call.wording.option(option, pattern) })),
  );
}

function folderLosses(saved: Project, next: Project, order: PackOrder): Loss[] {
  const successors = new Map(firstSheet(next).folders.map((folder) => [folder.path, folder]));
  return firstSheet(saved).folders.flatMap((folder) => {
    const successor = successors.get(folder.path);
    if (!successor) return [];
    const hasLostPrefix = folder.prefix !== '' && folder.prefix !== successor.prefix;
    const prefix = hasLostPrefix ? [{ what: 'the class prefix', name: folder.prefix }] : [];
    return [...patternLosses(folder, successor, order), ...prefix];
  });
}

/** All that goes but for sprites and animations. */
export function settingLosses(saved: Project, next: Project, order: PackOrder): Loss[] {
  const [before, after] = [saved, next].map(firstSheet);
  const { target } = order.replaced;
  const settings: [isLost: boolean, name: string][] = [
    [!before.autoArrange && after.autoArrange, 'Auto-arrange sprites'],
    [!before.snap && after.snap, 'Snap to sprites'],
    [saved.exportOnChange && !next.exportOnChange, 'Export on Change'],
  ];
  const gone = <T>(items: readonly T[], kept: readonly (T | undefined)[]): T[] => {
    const same = new Set(kept);
    return items.filter((item) => !same.has(item));
  };
  const usualNames = [after.name, createSheet().name, ...saved.targets.map(({ path }) => fileNameOf(path))];
  return [
    ...gone(saved.targets, [...next.targets, target]).map(({ path }) => ({
      what: 'the export target',
      name: path,
    })),
    ...gone(saved.rules, next.rules).map(({ match }) => ({ what: 'the rule', name: match })),
    ...gone(before.classes, after.classes).map(({ name }) => ({ what: 'the class', name })),
    ...gone([before.name], usualNames).map((name) => ({ what: 'the sheet name', name })),
    ...settings.filter(([isLost]) => isLost).map(([, name]) => ({ what: 'the setting', name })),
    ...optionLosses(saved, next, order),
    ...folderLosses(saved, next, order),
  ];
}
