import { homedir } from 'node:os';
import { join } from 'node:path';

/** For programs that the scripts fetch. All of a user's checkouts share it. */
export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'spritey');
