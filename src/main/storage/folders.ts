import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { app } from 'electron';
import { fileError } from '../../engine/files/file-error';
import { fromNativePath } from '../../engine/files/native-path';

export function userFolder(name: string): string {
  return fromNativePath(join(app.getPath('userData'), name));
}

export function assetPath(name: string): string {
  return join(
    app.isPackaged && !process.defaultApp ? process.resourcesPath : app.getAppPath(),
    'assets',
    name,
  );
}

/** The user's own copy: an installed app is read-only, and a portable one moves between starts. */
export function sampleFolder(): string {
  return userFolder('sample');
}

/** Adds the files that the copy lacks, and leaves alone those that the user has painted on. */
export async function copySample(): Promise<void> {
  try {
    await cp(assetPath('sample'), sampleFolder(), { recursive: true, force: false });
  } catch (error) {
    throw fileError('write', sampleFolder(), error);
  }
}
