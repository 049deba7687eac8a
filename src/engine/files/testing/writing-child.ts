// A process that makes one write, for tests that kill it, pause it, starve it of disk or take its rights away.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { writeOutputs } from '../write-outputs';

export interface ChildJob {
  folder: string;
  /** Names, each with a text and how many times to repeat it. */
  files: [name: string, text: string, times?: number][];
  how: 'save' | 'export';
  /** The process sends itself `signal` just before this call to the disk, counted from 1. */
  dieAtCall?: number;
  /** By default SIGKILL. */
  signal?: 'SIGSTOP';
  unprivileged?: boolean;
}

const NOBODY = 65_534;
const job: ChildJob = JSON.parse(process.argv[2]);

if (job.unprivileged && process.getuid() === 0) process.setuid(NOBODY);
// Past `ulimit -f` a write then fails, as it does on a full disk, instead of ending the process.
process.on('SIGXFSZ', () => {});

let calls = 0;
function dieAtSomeCall(owner, names: string[]) {
  for (const name of names) {
    const real = owner[name];
    owner[name] = function (...args) {
      if (++calls === job.dieAtCall) {
        if (job.signal) fs.writeSync(1, 'stopping');
        process.kill(process.pid, job.signal ?? 'SIGKILL');
      }
      return real.apply(this, args);
    };
  }
}
dieAtSomeCall(fs, ['write', 'fsync', 'chmod', 'rename']);
dieAtSomeCall(fs, ['mkdirSync', 'writeFileSync', 'renameSync', 'linkSync', 'rmSync']);
syncBuiltinESMExports();
// atomically picks up the functions of `fs` as it loads.
const { writeFileAtomic } = await import('../write-file-atomic');

const files = job.files.map(([name, text, times = 1]) => ({
  folder: job.folder,
  base: 'sheet',
  name,
  data: text.repeat(times),
}));
try {
  if (job.how === 'save') await writeFileAtomic(`${job.folder}/${files[0].name}`, files[0].data);
  else
    await writeOutputs(files, { outputs: [{ folder: job.folder, name: 'sheet' }], sources: [], force: true });
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
