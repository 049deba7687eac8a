import pLimit from 'p-limit';
import * as z from 'zod';
import { preferencesSchema } from '../../core/ipc/preferences';
import { messageOf } from '../../core/notice';
import { readJsonFile } from '../../engine/files/read-text-file';
import { writeFileAtomic } from '../../engine/files/write-file-atomic';

// A damaged field falls back by itself, so that it does not cost the others.
const settingsSchema = z.object({
  preferences: preferencesSchema.catch({ theme: 'system', view: {} }),
  recent: z.array(z.string()).catch([]),
  /** The last folder of each kind of picker. */
  folders: z.record(z.string(), z.string().optional()).catch({}),
  window: z
    .object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximized: z.boolean() })
    .optional()
    .catch(undefined),
  /** The folders outside its own that the user has let each project export to. */
  outputs: z.array(z.object({ project: z.string(), folders: z.array(z.string()) })).catch([]),
});

export type SettingValues = Readonly<z.infer<typeof settingsSchema>>;

/** What the app remembers between starts. */
export class Settings {
  #values: SettingValues;
  readonly #writes = pLimit(1);

  constructor(private readonly path: string) {
    this.#values = readJsonFile(path, settingsSchema) ?? settingsSchema.parse({});
  }

  get values(): SettingValues {
    return this.#values;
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
