import { groupBy } from '../data/group-by';
import type { Sheet, Sprite } from '../model/sheet';
import { compareNatural } from '../text/natural-order';
import { folderOf } from '../paths';
import { linkedFolderOf } from '../sources/linked-folders';
import type { SourceTable } from '../sources/source-table';
import { defaultName, defaultSubclass, withoutNinePatchMark, type SpriteName } from './default-names';

/** Frames belong with their file, and single images with their folder. */
function familyOf(source: string, frame: string): string {
  return frame === '' ? folderOf(source) : source;
}

/** The class that most of the family has. In a tie the default wins, as one sprite may just have been moved out. */
function commonClass(family: readonly Sprite[], byDefault: string): string {
  const classes = [...groupBy(family, (sprite) => sprite.className)];
  classes.sort(
    ([a, ofA], [b, ofB]) =>
      ofB.length - ofA.length || Number(b === byDefault) - Number(a === byDefault) || compareNatural(a, b),
  );
  return classes[0]?.[0] ?? byDefault;
}

/** Names new sprites. Each takes the class of the others in its folder, so a renamed class stays renamed. */
export function spriteNamer(
  sheet: Pick<Sheet, 'folders' | 'sprites'>,
  table: SourceTable,
): (source: string, frame: string) => SpriteName {
  const families = groupBy(sheet.sprites, (sprite) =>
    sprite.region ? undefined : familyOf(sprite.source, sprite.frame),
  );
  const classes = new Map<string, string>();
  return (source: string, frame: string): SpriteName => {
    const subclass = defaultSubclass(source, frame);
    const family = familyOf(source, frame);
    const className =
      classes.get(family) ??
      commonClass(
        families.get(family) ?? [],
        defaultName(source, frame, linkedFolderOf(sheet, source)).className,
      );
    classes.set(family, className);
    const info = table.sources.get(source);
    const isNinePatch = frame === '' && info?.status === 'ok' && info.frames[0].borders;
    return { className, subclass: isNinePatch ? withoutNinePatchMark(subclass) : subclass };
  };
}
