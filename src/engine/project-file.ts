import type { ProjectDraft } from '../core/resolve/draft';
import { runPaced } from '../core/steps';
import { refuseUnsupported } from '../core/unsupported-art';
import { readTextFile } from './files/read-text-file';
import { Pacer } from './pacer';

export async function loadProject(path: string, signal?: AbortSignal): Promise<ProjectDraft> {
  refuseUnsupported([path]);
  const text = await readTextFile(path);
  // The parser brings in zod, which packing a folder does not need.
  const { parseProjectSteps } = await import('../core/project/parse-project');
  return runPaced(parseProjectSteps(text, path), new Pacer('read', { signal }));
}
