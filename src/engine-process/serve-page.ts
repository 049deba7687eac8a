import type { MessagePortMain } from 'electron';
import { ENGINE_VERBS, toEngineSchema, type FromEngine } from '../core/ipc/engine-verbs';
import { attempt } from '../core/ipc/outcome';
import { dispatch } from '../core/ipc/verb';
import type { Progress } from '../core/task';
import { ProjectWatcher } from '../engine/watch/project-watcher';
import { ENGINE_HANDLERS } from './engine-handlers';
import type { Workspace } from './workspace';

const PROGRESS_INTERVAL_MS = 50;

/** Answers the page's calls until its port closes. A message without the envelope of one is dropped. */
export function servePage(port: MessagePortMain, workspace: Workspace): void {
  const send = (message: FromEngine): void => port.postMessage(message);
  const jobs = new Map<number, Record<'cancel' | 'stop', AbortController>>();
  const watcher = new ProjectWatcher(
    (paths) => send({ type: 'changed', paths }),
    (notice) => send({ type: 'problem', notice }),
  );

  async function run(id: number, verb: unknown, input: unknown): Promise<void> {
    const job = { cancel: new AbortController(), stop: new AbortController() };
    let shownAt = -Infinity;
    let stage: Progress['stage'] | undefined;
    const onProgress = (progress: Progress): void => {
      if (progress.stage === stage && performance.now() - shownAt < PROGRESS_INTERVAL_MS) return;
      stage = progress.stage;
      shownAt = performance.now();
      send({ type: 'progress', id, progress });
    };
    const task = { signal: job.cancel.signal, stop: job.stop.signal, onProgress };
    jobs.set(id, job);
    const outcome = await attempt(() =>
      dispatch(ENGINE_VERBS, ENGINE_HANDLERS, { verb, input }, { workspace, watcher, task }),
    );
    jobs.delete(id);
    send({ type: 'done', id, outcome });
  }

  port.on('message', ({ data }) => {
    const message = toEngineSchema.safeParse(data).data;
    if (message?.type === 'call') void run(message.id, message.verb, message.input);
    else if (message) jobs.get(message.id)?.[message.type].abort();
  });
  port.on('close', () => {
    watcher.close();
    for (const { cancel } of jobs.values()) cancel.abort();
  });
  port.start();
}
