import { existsSync, readdirSync } from 'node:fs';
import { IMAGE_EXTENSIONS } from '../../core/file-types';
import { atlasStem } from '../../core/importing/atlas-sprites';
import { fileNameOf, foldedPath, folderOf, resolvePath, withoutExtension } from '../../core/paths';

/** Looks for the images of a data file, which has often been renamed, moved or written on another system. */
export class ImageFinder {
  private readonly folder: string;
  private neighbours: Map<string, string> | undefined;

  constructor(private readonly dataPath: string) {
    this.folder = folderOf(dataPath);
  }

  /** Where the data says that the image is. */
  statedPath(image: string): string {
    return resolvePath(this.folder, image.replaceAll('\\', '/'));
  }

  /** The stated file; else one beside the data file that differs by folder, case, extension or a "?v=2". */
  named(image: string): string | undefined {
    if (image === '') return undefined;
    const stated = this.statedPath(image);
    // Asking for a share that a stranger's file names would make Windows log in to that server.
    const isLocal = !stated.startsWith('//') || stated.startsWith(this.folder);
    if (isLocal && existsSync(stated)) return stated;
    const name = fileNameOf(stated).replace(/\?[^?]*$/, '');
    return this.beside(name) ?? this.withAnyExtension(withoutExtension(name));
  }

  /** The image that has the data file's own name. */
  namesake(): string | undefined {
    return this.withAnyExtension(atlasStem(this.dataPath));
  }

  private withAnyExtension(stem: string): string | undefined {
    return IMAGE_EXTENSIONS.map((extension) => this.beside(`${stem}.${extension}`)).find(Boolean);
  }

  private beside(name: string): string | undefined {
    const exact = resolvePath(this.folder, name);
    if (name !== '' && existsSync(exact)) return exact;
    this.neighbours ??= new Map(
      readdirSync(this.folder)
        .sort()
        .map((entry) => [foldedPath(entry), entry]),
    );
    const found = this.neighbours.get(foldedPath(name));
    return found === undefined ? undefined : resolvePath(this.folder, found);
  }
}
