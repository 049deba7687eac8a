import { existsSync, renameSync } from 'node:fs';
import pLimit from 'p-limit';
import * as z from 'zod';
import { preferencesSchema } from '../../core/ipc/preferences';
import { messageOf, type Notice } from '../../core/notice';
import { withoutExtension } from '../../core/paths';
import { readJsonFile } from '../../engine/files/read-text-file';
import { writeFileAtomic } from '../../engine/files/write-file-atomic';

const settingsSchema = z.object({
  preferences: preferencesSchema.default({ theme: 'system', view: {} }),
  recent: z.array(z.string()).default([]),
  /** The last folder of each kind of picker. */
  folders: z.record(z.string(), z.string().optional()).default({}),
  window: z
    .object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximized: z.boolean() })
    .optional(),
  /** The folders outside its own that the user has let each project export to. */
  outputs: z.array(z.object({ project: z.string(), folders: z.array(z.string()) })).default([]),
});

export type SettingValues = Readonly<z.infer<typeof settingsSchema>>;

/** A damaged field falls back by itself, so that it does not cost the others. */
function readSettings(path: string): { values: SettingValues; isDamaged: boolean } {
  const stored = readJsonFile(path, z.record(z.string(), z.unknown()));
  const wrong = new Set(settingsSchema.safeParse(stored ?? {}).error?.issues.map((issue) => issue.path[0]));
  const sound = Object.entries(stored ?? {}).filter(([field]) => !wrong.has(field));
  const values = settingsSchema.parse(Object.fromEntries(sound));
  return { values, isDamaged: stored ? wrong.size > 0 : existsSync(path) };
}

/** Moves the file out of the way of the next write. */
function setAside(path: string): Notice {
  const kept = `${withoutExtension(path)}.damaged-${new Date().toISOString().replace(/\D/g, '')}.json`;
  const notice = { severity: 'warning', code: 'damaged-settings' } as const;
  const lead = "Spritey's settings file was damaged, so what could not be read has been reset.";
  try {
    renameSync(path, kept);
    return { ...notice, message: `${lead} The file is kept as ${kept}.`, path: kept };
  } catch (error) {
    return { ...notice, message: `${lead} ${path} could not be kept: ${messageOf(error)}`, path };
  }
}

/** What the app remembers between starts. */
export class Settings {
  #values: SettingValues;
  readonly #notices: Notice[] = [];
  readonly #writes = pLimit(1);

  constructor(private readonly path: string) {
    const { values, isDamaged } = readSettings(path);
    this.#values = values;
    if (!isDamaged) return;
    this.#notices.push(setAside(path));
    this.update({});
  }

  get values(): SettingValues {
    return this.#values;
  }

  /** What the first window has to tell the user. */
  takeNotices(): Notice[] {
    return this.#notices.splice(0);
  }

  /** Changes that come during a write share the next one. */
  update(changes: Partial<SettingValues>): void {
    this.#values = { ...this.#values, ...changes };
    if (this.#writes.pendingCount > 0) return;
    this.#writes(() => writeFileAtomic(this.path, JSON.stringify(this.#values, undefined, 2))).catch(
      (error: unknown) => console.error(messageOf(error)),
    );
  }

  written(): Promise<void> {
    return this.#writes(() => undefined);
  }
}
