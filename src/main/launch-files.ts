import { stat } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { app } from 'electron';
import * as z from 'zod';
import { fromNativePath } from '../engine/files/native-path';

export function isFolder(path: string): Promise<boolean> {
  return stat(path).then(
    (stats) => stats.isDirectory(),
    () => false,
  );
}

/** Linux desktops pass files as URLs. Under plain Electron the first argument is the app itself. */
export function filesInArguments(): { readonly paths: string[] } {
  const paths = process.argv
    .slice(1)
    .filter((argument) => !argument.startsWith('-'))
    .slice(process.defaultApp ? 1 : 0)
    .map((argument) => fromNativePath(argument.startsWith('file:///') ? fileURLToPath(argument) : argument));
  return { paths };
}

/** Files from this start, from later starts and from Finder. A later start may bring none. */
export function listenForFiles(open: (paths: readonly string[]) => void): void {
  open(filesInArguments().paths);
  app.on('second-instance', (_event, _argv, _folder, data) =>
    open(z.object({ paths: z.array(z.string()) }).safeParse(data).data?.paths ?? []),
  );
  app.on('open-file', (event, path) => {
    event.preventDefault();
    open([fromNativePath(path)]);
  });
}
