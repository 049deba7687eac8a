import { rootOf, type LinkedFolder, type Sprite } from '../model/sheet';
import { fileNameOf, folderOf, pathBelow, withoutExtension } from '../paths';

export type SpriteName = Pick<Sprite, 'className' | 'subclass'>;

export const UNNAMED = 'unnamed';

export function cleanSubclass(text: string): string {
  return text.normalize('NFC').trim();
}

/** Drops blank steps too, which the tree could not show. */
export function cleanClass(text: string): string {
  return text.split('/').map(cleanSubclass).filter(Boolean).join('/');
}

export function stemOf(path: string): string {
  return cleanSubclass(withoutExtension(fileNameOf(path))) || UNNAMED;
}

/** The ".9" of an Android nine-patch is part of its extension, unlike that of a ninth frame. */
export function withoutNinePatchMark(subclass: string): string {
  return subclass.replace(/(?<=\S)\.9$/, '');
}

/** The source's path below its linked folder, or its file name when it was added singly. */
export function importedPath(source: string, folder: LinkedFolder | undefined): string {
  return ((folder && pathBelow(rootOf(folder), source)) ?? fileNameOf(source)).normalize('NFC');
}

export function defaultSubclass(source: string, frame: string): string {
  return frame === '' ? stemOf(source) : cleanSubclass(frame) || UNNAMED;
}

export function defaultAnimationName(source: string, tag: string): string {
  return cleanSubclass(tag) || stemOf(source);
}

export function defaultName(source: string, frame: string, folder: LinkedFolder | undefined): SpriteName {
  const steps = importedPath(source, folder).split('/').slice(0, -1);
  const kept = [folder?.prefix ?? '', ...steps.filter((step) => !folder?.skipNames.includes(step))];
  if (frame !== '') kept.push(stemOf(source));
  return {
    className:
      cleanClass(kept.join('/')) ||
      cleanClass(fileNameOf(folder ? rootOf(folder) : folderOf(source))) ||
      UNNAMED,
    subclass: defaultSubclass(source, frame),
  };
}
