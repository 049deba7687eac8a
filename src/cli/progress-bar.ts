import type { Progress } from '../core/task';

const LABELS: Record<Progress['stage'], string> = {
  scan: 'Listing',
  read: 'Reading',
  arrange: 'Arranging',
  wait: 'Waiting',
  export: 'Exporting',
  write: 'Writing',
};

const CLEAR_LINE = '\r\x1b[K';
const BAR_WIDTH = 24;
/** A run that is over sooner shows no bar. */
const FIRST_DRAW_MS = 150;
const REDRAW_MS = 80;

function lineOf({ stage, done, total }: Progress): string {
  const label = LABELS[stage].padEnd(10);
  if (total <= 0) return done > 0 ? label + done : label;
  const share = Math.min(1, done / total);
  const bar = '#'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
  return `${label}[${bar}] ${Math.floor(share * 100)}%`;
}

/** One line on standard error, drawn only when that is a terminal. */
export class ProgressBar {
  private nextDraw: number | undefined;
  private drawn = false;

  update(progress: Progress): void {
    if (!process.stderr.isTTY || process.env.TERM === 'dumb') return;
    const now = performance.now();
    this.nextDraw ??= now + FIRST_DRAW_MS;
    if (now < this.nextDraw) return;
    this.nextDraw = now + REDRAW_MS;
    this.drawn = true;
    process.stderr.write(CLEAR_LINE + lineOf(progress).slice(0, (process.stderr.columns || 80) - 1));
  }

  clear(): void {
    if (this.drawn) process.stderr.write(CLEAR_LINE);
    this.drawn = false;
    this.nextDraw = undefined;
  }
}
