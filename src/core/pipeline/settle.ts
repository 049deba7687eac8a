import type { EnginePort } from './engine-port';
import { applyLayout, planLayout, type LayoutPlan } from '../layout/layout-plan';
import { pageCount } from '../layout/pages';
import { memoizeUnplaced } from '../model/memoize-unplaced';
import type { Sheet } from '../model/sheet';
import { counted, type Notice } from '../notice';
import { sameData } from '../data/same-data';
import { linkedFiles } from '../sources/linked-folders';
import type { SourceTable, SourceUpdate } from '../sources/source-table';
import { measureOf, unmeasuredImages } from '../sources/sprite-images';
import { applyUpdate, markFresh } from '../sources/table-updates';
import type { TaskOptions } from '../task';
import type { Draft, NoticedDraft } from './draft';
import { followImages } from './follow-images';
import { followSources } from './follow-sources';

/** A draft that others may edit while the engine works on it. */
export interface LiveDraft {
  current(): Draft;
  /** Replaces the draft with one that differs only by what the disk and the packer said. */
  amend(draft: Draft, notices: readonly Notice[]): void;
  /** Awaited between passes over all the sprites, so that a window can paint and take input. */
  giveWay?(): Promise<void>;
}

function isCurrent(live: LiveDraft, draft: Draft): boolean {
  const { sheet, table } = live.current();
  return sheet === draft.sheet && table === draft.table;
}

function unlistedFolders({ sheet, table }: Draft): string[] {
  return sheet.folders
    .map(({ path }) => path)
    .filter((path) => !table.folders.has(path) || table.stale.has(path));
}

const unreadFiles = memoizeUnplaced((sheet, table): string[] => {
  const wanted = [...sheet.sprites, ...sheet.removed]
    .map((it) => it.source)
    .concat(linkedFiles(sheet, table));
  const isUnread = (path: string): boolean =>
    (table.sources.get(path)?.status ?? 'unread') === 'unread' || table.stale.has(path);
  return [...new Set(wanted.filter(isUnread))];
});

const followed = memoizeUnplaced((from, table) => ({ from, ...followSources(from, table) }));

/** Once the sprites are in line with the files, moving them cannot put them out of line. */
function followedSources(sheet: Sheet, table: SourceTable): ReturnType<typeof followSources> {
  const known = followed(sheet, table);
  if (known.from === sheet) return known;
  return known.sheet === known.from ? { sheet, notices: [] } : followSources(sheet, table);
}

async function refresh(
  live: LiveDraft,
  paths: readonly string[],
  reading: Promise<SourceUpdate>,
): Promise<void> {
  const { stale } = live.current().table;
  const update = await reading;
  await live.giveWay?.();
  const { sheet, table } = live.current();
  // The disk changed again during the read, perhaps after the engine had looked.
  const trusted: SourceTable = table.stale === stale ? markFresh(table, paths) : table;
  live.amend({ sheet, table: applyUpdate(trusted, update) }, []);
}

function overflowNotices(before: Sheet, after: Sheet): Notice[] {
  const had = pageCount(before);
  const pages = pageCount(after);
  if (pages <= had) return [];
  const message = `The sprites do not fit on ${counted(had, 'page')}, so the sheet now has ${pages} pages.`;
  return [{ severity: 'info', code: 'more-pages', message }];
}

async function arrange(
  live: LiveDraft,
  plan: LayoutPlan,
  engine: EnginePort,
  task: TaskOptions,
): Promise<void> {
  let { sheet, table } = live.current();
  let now: LayoutPlan | undefined = plan;
  const result = await engine.pack(plan.job, task);
  while (!isCurrent(live, { sheet, table })) {
    ({ sheet, table } = live.current());
    now = unmeasuredImages(sheet, table).length === 0 ? planLayout(sheet, table) : undefined;
    if (!now || !sameData(now.job, plan.job)) return;
    await live.giveWay?.();
  }
  const arranged = applyLayout(sheet, now, result);
  if (planLayout(arranged, table)) throw new Error('The packer left a sprite that fits without a place.');
  live.amend({ sheet: arranged, table }, overflowNotices(sheet, arranged));
}

/** Starts the next thing that the draft needs from the disk; undefined when its sprites are in line with it. */
function nextRead(live: LiveDraft, engine: EnginePort, task: TaskOptions): Promise<void> | undefined {
  const draft = live.current();
  const { table } = draft;
  const folders = unlistedFolders(draft);
  if (folders.length > 0) return refresh(live, folders, engine.list(folders, task));
  const files = unreadFiles(draft.sheet, table);
  if (files.length > 0) return refresh(live, files, engine.read(files, measureOf(draft.sheet.packing), task));

  const { sheet: sourced, notices } = followedSources(draft.sheet, table);
  const requests = unmeasuredImages(sourced, table);
  const sheet = requests.length > 0 ? sourced : followImages(sourced, table);
  if (sheet !== draft.sheet) live.amend({ sheet, table }, notices);
  return requests.length > 0 ? refresh(live, [], engine.measure(requests, task)) : undefined;
}

/** Lists, reads, measures, reconciles and arranges until the draft is ready to be saved or exported. */
export async function settleLive(live: LiveDraft, engine: EnginePort, task: TaskOptions = {}): Promise<void> {
  for (;;) {
    const reading = nextRead(live, engine, task);
    if (reading) await reading;
    else {
      const read = live.current();
      await live.giveWay?.();
      if (isCurrent(live, read)) {
        const plan = planLayout(read.sheet, read.table);
        if (!plan) return;
        await arrange(live, plan, engine, task);
      }
    }
    await live.giveWay?.();
    task.signal?.throwIfAborted();
  }
}

export async function settle(
  start: Draft,
  engine: EnginePort,
  task: TaskOptions = {},
): Promise<NoticedDraft> {
  let draft: Draft = { sheet: start.sheet, table: start.table };
  const notices: Notice[] = [];
  const amend = (next: Draft, more: readonly Notice[]): void => {
    draft = next;
    notices.push(...more);
  };
  await settleLive({ current: (): Draft => draft, amend }, engine, task);
  return { ...draft, notices };
}
