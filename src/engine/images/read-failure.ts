import { messageOf } from '../../core/notice';
import type { Pace } from '../../core/pace';
import type { AbsentSource } from '../../core/sources/source-table';
import { FileFault } from '../decode/file-fault';

/**
 * Says that the file is unreadable, if the error is its fault. Any other fails the job, so that a good file is
 * never left out over a bug, a missing library or a lack of memory.
 */
export function unreadableOrThrow(path: string, error: unknown, { signal }: Pace): AbsentSource {
  if (error instanceof FileFault) return { status: 'unreadable', cause: error.message };
  signal?.throwIfAborted();
  const [detail] = messageOf(error).split('\n');
  throw new Error(`Spritey failed while reading ${path}, through no fault of the file: ${detail}`, {
    cause: error,
  });
}
