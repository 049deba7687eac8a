import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ProgressBar } from './progress-bar';

const wasTerminal = process.stderr.isTTY;
let written: string[];

beforeEach(() => {
  written = [];
  vi.useFakeTimers({ toFake: ['performance'] });
  vi.stubEnv('TERM', 'xterm');
  vi.spyOn(process.stderr, 'write').mockImplementation((text) => written.push(String(text)) > 0);
});

afterEach(() => {
  process.stderr.isTTY = wasTerminal;
  vi.useRealTimers();
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

function runFor(milliseconds: number) {
  const bar = new ProgressBar();
  bar.update({ stage: 'read', done: 0, total: 4 });
  vi.advanceTimersByTime(milliseconds);
  bar.update({ stage: 'read', done: 1, total: 4 });
  bar.clear();
}

test('a long run on a terminal draws a bar and wipes it; a short one draws nothing', () => {
  process.stderr.isTTY = true;
  runFor(50);
  expect(written).toEqual([]);
  runFor(500);
  expect(written).toEqual(['\r\x1b[KReading   [######------------------] 25%', '\r\x1b[K']);
});

test('a log gets no bar', () => {
  process.stderr.isTTY = false;
  runFor(500);
  expect(written).toEqual([]);
});
