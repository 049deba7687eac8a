// The entry of a window's utility process, where all slow work happens.
import { dedicateSharp } from '../engine/decode/sharp/load-sharp';
import { Backups } from './backups';
import type { HostMessage, HostReport } from './grants';
import { servePage } from './serve-page';
import { Workspace } from './workspace';

function report(message: HostReport): void {
  process.parentPort.postMessage(message);
}

dedicateSharp();
// atomically would end the process on this signal. A file that is too large must fail only its own write.
process.on('SIGXFSZ', () => undefined);

const workspace = new Workspace(new Backups(process.argv[2]), (grants) =>
  report({ type: 'granted', grants }),
);

process.parentPort.on('message', ({ data, ports }) => {
  const message: HostMessage = data;
  if (message.type === 'connect') return servePage(ports[0], workspace);
  workspace.grants.add(message.grants);
  workspace.backupId = message.backupId;
  report({ type: 'updated' });
});
