import { messageOf } from '../../../core/notice';
import type { Pace } from '../../../core/pace';
import { unlessCancelled } from '../../../core/unless-cancelled';
import { FileFault } from '../file-fault';
import type { SourceType } from '../image-type';

/** sharp's errors have no codes. These are how libvips, its decoders and C++ say that the machine is to blame. */
const OUT_OF_RESOURCES =
  /out of memory|insufficient memory|not enough memory|no space (?:for|left)|memory allocation|allocation failed|(?:failed|unable) to allocate|cannot allocate|bad_alloc|creating thread|too many open files/i;

function faultOf(type: SourceType, error: unknown): unknown {
  const message = messageOf(error);
  if (error instanceof TypeError || error instanceof RangeError || OUT_OF_RESOURCES.test(message))
    return error;
  const detail = message
    .split('\n')[0]
    .replace(/^Input buffer (has corrupt header: ?)?/, '')
    .replace(/^(\w*(load|[Vv]ips|2)\w*: )+/, '')
    .trim();
  return new FileFault(`its ${type} data is damaged or cut short${detail ? ` (${detail})` : ''}`, {
    cause: error,
  });
}

/** Waits for sharp, and blames the file where it is at fault. */
export function sharpResult<T>(type: SourceType, work: Promise<T>, { signal }: Pace): Promise<T> {
  const explained = work.catch((error: unknown) => {
    throw faultOf(type, error);
  });
  return unlessCancelled(explained, signal);
}
