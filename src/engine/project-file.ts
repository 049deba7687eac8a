import type { ProjectDraft } from '../core/resolve/draft';
import { refuseUnsupported } from '../core/unsupported-art';
import { readTextFile } from './files/read-text-file';

export async function loadProject(path: string): Promise<ProjectDraft> {
  refuseUnsupported([path]);
  const text = await readTextFile(path);
  // The parser brings in zod, which packing a folder does not need.
  const { parseProject } = await import('../core/project/parse-project');
  return parseProject(text, path);
}
