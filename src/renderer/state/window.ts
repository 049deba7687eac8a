// The window's single instances. The classes know neither Electron nor the DOM, so tests make their own.
import { EngineClient } from '../bridge/engine-client';
import { Messages } from './messages';
import { Settler } from './settler';
import { Store } from './store';
import { Tasks, type Scheduler } from './tasks';

/** A window that is not on the screen may get no frames. */
const LONGEST_FRAME_MS = 50;

export const scheduler: Scheduler = {
  nextTurn: (): Promise<void> => new Promise((resolve) => setTimeout(resolve)),
  async afterNextPaint(): Promise<void> {
    await new Promise((resolve) => {
      requestAnimationFrame(resolve);
      setTimeout(resolve, LONGEST_FRAME_MS);
    });
    await scheduler.nextTurn();
  },
};

export const engine = new EngineClient();
export const messages = new Messages();
export const tasks = new Tasks();
export const store = new Store(messages);
export const settler = new Settler(store, engine, { messages, tasks, scheduler });
