import { readdirSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { PROJECT_EXTENSION } from '../core/file-types';
import type { BackupOffer } from '../core/ipc/shell-verbs';
import { withoutExtension } from '../core/paths';
import { readJsonFile } from '../engine/files/read-text-file';
import { writeFileAtomic } from '../engine/files/write-file-atomic';
import * as z from 'zod';

const labelSchema = z.object({
  name: z.string(),
  /** The project file that the work started from, and what that held then. */
  file: z.object({ path: z.string(), stamp: z.string() }).optional(),
});
export type BackupLabel = z.infer<typeof labelSchema>;

/** Unsaved work. Each backup is an ordinary project file, with a small label beside it. */
export class Backups {
  constructor(readonly folder: string) {}

  pathOf(id: string): string {
    return `${this.folder}/${id}${PROJECT_EXTENSION}`;
  }

  labelOf(id: string): BackupLabel {
    return readJsonFile(this.#labelPath(id), labelSchema) ?? { name: 'Untitled' };
  }

  /** Newest first. */
  list(): BackupOffer[] {
    return this.#ids()
      .flatMap((id) => {
        const savedAt = statSync(this.pathOf(id), { throwIfNoEntry: false })?.mtimeMs;
        const { name, file } = this.labelOf(id);
        return savedAt === undefined ? [] : { id, name, projectPath: file?.path, savedAt };
      })
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  async write(id: string, label: BackupLabel, projectText: string): Promise<void> {
    await writeFileAtomic(this.#labelPath(id), JSON.stringify(label));
    await writeFileAtomic(this.pathOf(id), projectText);
  }

  async remove(id: string): Promise<void> {
    await rm(this.pathOf(id), { force: true });
    await rm(this.#labelPath(id), { force: true });
  }

  #labelPath(id: string): string {
    return `${this.folder}/${id}.json`;
  }

  #ids(): string[] {
    try {
      const ids = new Set(readdirSync(this.folder).map(withoutExtension));
      return [...ids].filter((id) => z.uuid().safeParse(id).success);
    } catch {
      return [];
    }
  }
}
