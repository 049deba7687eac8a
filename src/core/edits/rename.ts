import { mapShared, patched } from '../data/same-data';
import { layoutGoesByName, markOutdated } from '../layout/layout-state';
import { spriteLabel, type Sheet } from '../model/sheet';
import { spriteById, spritesById } from '../model/sprite-index';
import { cleanClass, type SpriteName } from '../names/default-names';
import { claimNames, cleanName, nameKey, suffixNotices } from '../names/unique-names';
import { inputError } from '../notice';
import { pathBelow } from '../paths';
import { renameAnimationClasses } from './animations';
import { patchSprites, withParts, type EditResult } from './edit';

function requireClass(text: string): string {
  const className = cleanClass(text);
  if (className === '') throw inputError('blank-name', 'The class cannot be blank.');
  return className;
}

/** An animation follows its frames when they all move to another class. */
function withAnimationsFollowing(before: Sheet, after: Sheet): Sheet {
  if (before.animations.length === 0) return after;
  const oldClass = new Map(before.sprites.map((sprite) => [sprite.id, sprite.className]));
  return renameAnimationClasses(after, ({ className, frames }) => {
    const classes = new Set(frames.map((frame) => spriteById(after, frame.spriteId)?.className));
    const left = frames.some((frame) => oldClass.get(frame.spriteId) === className);
    return (left && classes.size === 1 && [...classes][0]) || className;
  });
}

/** The sprites that keep their names and could clash with the new ones, which only those of the same classes can. */
function rivalsFor(sheet: Sheet, names: ReadonlyMap<string, SpriteName>): SpriteName[] {
  const classes = new Set([...names.values()].map(({ className }) => className));
  return sheet.sprites.filter(({ id, className }) => classes.has(className) && !names.has(id));
}

/** Gives the names, by sprite id, with a suffix and a notice where one is taken. No sprite moves. */
export function assignNames(
  sheet: Sheet,
  names: ReadonlyMap<string, SpriteName>,
): Required<Omit<EditResult, 'select'>> {
  const changes = [...names].filter(([id, name]) => nameKey(name) !== nameKey(spriteById(sheet, id) ?? name));
  if (changes.length === 0) return { sheet, notices: [] };
  const wanted = changes.map(([, name]) => name);
  const given = claimNames(wanted, rivalsFor(sheet, new Map(changes)));
  const byId = new Map(changes.map(([id], at) => [id, given[at]]));
  const renamed = patchSprites(sheet, byId.keys(), ({ id }) => ({
    ...byId.get(id),
    exportName: undefined,
  }));
  const followed = withAnimationsFollowing(sheet, renamed);
  return {
    sheet: layoutGoesByName(sheet) ? markOutdated(followed) : followed,
    notices: suffixNotices(wanted, given),
  };
}

/** For typed names, by sprite id: one that is blank or taken is refused, and nothing changes. */
export function renameSprites(sheet: Sheet, typed: ReadonlyMap<string, Partial<SpriteName>>): Sheet {
  const names = new Map<string, SpriteName>();
  for (const sprite of spritesById(sheet, typed.keys())) {
    const name = cleanName({ ...sprite, ...typed.get(sprite.id) });
    requireClass(name.className);
    if (name.subclass === '') throw inputError('blank-name', 'The subclass cannot be blank.');
    names.set(sprite.id, name);
  }
  const taken = new Set(rivalsFor(sheet, names).map(nameKey));
  for (const name of names.values()) {
    if (taken.has(nameKey(name)))
      throw inputError('name-taken', `There is already a sprite ${spriteLabel(name)}.`);
    taken.add(nameKey(name));
  }
  return assignNames(sheet, names).sheet;
}

/** For a drag or a command: a clash gets a suffix. */
export function moveToClass(sheet: Sheet, ids: Iterable<string>, text: string): EditResult {
  const className = requireClass(text);
  const names = spritesById(sheet, ids).map(({ id, subclass }) => [id, { className, subclass }] as const);
  return assignNames(sheet, new Map(names));
}

/** Renames the class and those nested in it. Renaming onto another class joins the two. */
export function renameClass(sheet: Sheet, from: string, text: string): EditResult {
  const to = requireClass(text);
  const renamed = (className: string): string => {
    const rest = pathBelow(from, className);
    return className === from ? to : rest === undefined ? className : `${to}/${rest}`;
  };
  const classes = mapShared(sheet.classes, (settings) => patched(settings, { name: renamed(settings.name) }));
  const distinct =
    classes === sheet.classes ? classes : [...new Map(classes.map((it) => [it.name, it])).values()];
  const names = sheet.sprites.map(
    ({ id, className, subclass }) => [id, { className: renamed(className), subclass }] as const,
  );
  const { sheet: result, notices } = assignNames(withParts(sheet, { classes: distinct }), new Map(names));
  const oldClass = new Map(sheet.animations.map(({ id, className }) => [id, className]));
  return { sheet: renameAnimationClasses(result, ({ id }) => renamed(oldClass.get(id) ?? '')), notices };
}

/** Adds a class that stays while it is empty. */
export function addClass(sheet: Sheet, text: string): Sheet {
  const name = requireClass(text);
  if (sheet.classes.some((it) => it.name === name) || sheet.sprites.some((it) => it.className === name)) {
    throw inputError('name-taken', `There is already a class ${name}.`);
  }
  return { ...sheet, classes: [...sheet.classes, { name }] };
}

/** Forgets the settings of the class and of those nested in it; their sprites are not touched. */
export function forgetClass(sheet: Sheet, name: string): Sheet {
  const classes = sheet.classes.filter((it) => it.name !== name && pathBelow(name, it.name) === undefined);
  return patched(sheet, { classes });
}
