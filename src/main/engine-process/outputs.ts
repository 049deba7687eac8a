import { folderOf, isAtOrBelow, resolvePath } from '../../core/paths';
import { RealFolders } from '../../engine/files/output-folder';
import type { Grant, Grants } from '../grants';
import type { Workspace } from './workspace';

/** Goes by where the folders really are, since a link in someone else's project can lead anywhere. */
export function unconfirmedOutputs(grants: Grants, folders: readonly string[]): string[] {
  grants.require(['export', 'named'], folders);
  const links = new RealFolders();
  const real = (folder: string): string => folderOf(links.locate(resolvePath(folder, 'output')));
  const allowed = grants.pathsWith('export').map(real);
  return folders.map(real).filter((folder) => !allowed.some((root) => isAtOrBelow(root, folder)));
}

export function confirmOutputs(workspace: Workspace, folders: readonly string[]): void {
  workspace.grant(unconfirmedOutputs(workspace.grants, folders).map((folder): Grant => ['export', folder]));
}
