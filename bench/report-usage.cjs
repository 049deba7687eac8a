// Preloaded into each measured process, to report what it used on file descriptor 3.
const { existsSync, readFileSync, writeSync } = process.getBuiltinModule('node:fs');

function peakKibibytes() {
  // On Linux, maxRSS starts from the size of the parent process.
  if (!existsSync('/proc/self/status')) return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]);
}

if (process.getBuiltinModule('node:worker_threads').isMainThread) {
  process.on('exit', () => {
    const { user, system } = process.cpuUsage();
    writeSync(3, JSON.stringify({ cpuSeconds: (user + system) / 1e6, mebibytes: peakKibibytes() / 1024 }));
  });
}
