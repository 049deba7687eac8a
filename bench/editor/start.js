import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { ROOT, ScriptError } from '../../scripts/setup/run.js';
import { median } from '../measure.js';
import { commandLine, newProfile, SOFTWARE_RENDERING } from './drive.js';

const ROUNDS = 15;
const MOST_SLOWDOWN = 1.7;
/** The app is left alone for this long, as attaching to it would slow its start. */
const UNDISTURBED_MS = 1000;

async function debuggerAddress(child) {
  for await (const line of createInterface({ input: child.stderr })) {
    const address = /ws:\/\/\S+/.exec(line)?.[0];
    if (address) return address;
  }
  throw new ScriptError('Electron ended before it had started.');
}

/** Runs in the page: when its largest text or image first appeared. */
function paintTime() {
  return new Promise((resolve) => {
    const observer = new PerformanceObserver((list) =>
      resolve(performance.timeOrigin + list.getEntries().at(-1).startTime),
    );
    observer.observe({ type: 'largest-contentful-paint', buffered: true });
  });
}

async function timeStart(app, profile) {
  const { executablePath, args, env } = commandLine({
    profile,
    args: [SOFTWARE_RENDERING, '--remote-debugging-port=0'],
  });
  const start = Date.now();
  const child = spawn(executablePath, args.with(args.indexOf(ROOT), app), {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  try {
    const address = await debuggerAddress(child);
    await setTimeout(UNDISTURBED_MS);
    const [context] = (await chromium.connectOverCDP(address)).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await page.waitForURL((url) => url.href !== 'about:blank');
    return (await page.evaluate(paintTime)) - start;
  } finally {
    child.kill('SIGKILL');
    await exited;
  }
}

export async function measureStart(scratch) {
  const apps = [join(ROOT, 'bench', 'editor', 'blank-app'), ROOT].map((app) => ({
    app,
    profile: newProfile(scratch),
    times: [],
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { app, profile, times } of apps) times.push(await timeStart(app, profile));
  }
  const [blank, editor] = apps.map(({ times }) => median(times));
  const note = `${editor.toFixed(0)} ms against ${blank.toFixed(0)} ms`;
  return [
    {
      name: 'Ready, against a blank Electron window',
      value: editor / blank,
      limit: MOST_SLOWDOWN,
      unit: '×',
      note,
    },
  ];
}
