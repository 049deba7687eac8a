import { IMAGE_TYPES } from '../../core/export/image-types';
import type { TextFile } from '../../core/formats/format';
import type { Notice } from '../../core/notice';
import { resolvePath, withoutExtension } from '../../core/paths';
import { contentOf, isAsListed, manifestName, parseManifest } from '../files/manifest';
import { peekTextFile } from '../files/read-text-file';
import { placeOf, type Variant } from './variants';

/** Tells when an export takes away the data file that the game loads, as the first page changes its name. */
export function entryFileNotices(variant: Variant, texts: readonly TextFile[]): Notice[] {
  const { target, atlas } = variant;
  const stem = withoutExtension(atlas.pages[0].image);
  const formerStem = stem === atlas.name ? `${stem}-0` : atlas.name;
  // An engine's editor follows its own files by their ids.
  const entry = texts.find(({ name, merged }) => !merged && withoutExtension(name) === stem);
  if (!entry) return [];
  const { folder, base, name } = placeOf(variant, formerStem + entry.name.slice(stem.length));
  const listed = parseManifest(peekTextFile(resolvePath(folder, manifestName(base))));
  const hashesOf = (file: string): string[] => listed.flatMap((it) => (it.name === file ? it.hash : []));
  const hadImage = IMAGE_TYPES.some(
    ({ extension }) => hashesOf(withoutExtension(name) + extension).length > 0,
  );
  const path = resolvePath(folder, name);
  if (!hadImage || !isAsListed(contentOf(path), hashesOf(name))) return [];
  const change = `This export removes ${path}. The game has to load ${entry.name} instead`;
  const pages = atlas.pages.length > 1 ? 'several pages' : 'one page';
  const about = { code: 'entry-file-removed', path };
  return target.stableNames
    ? [{ ...about, severity: 'info', message: `${change}, which keeps its name from now on.` }]
    : [
        {
          ...about,
          severity: 'warning',
          message: `${change}, as the sheet now has ${pages}. With stable names, that file would never change its name.`,
        },
      ];
}
