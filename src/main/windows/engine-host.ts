import { once } from 'node:events';
import { join } from 'node:path';
import { MessageChannelMain, utilityProcess, type MessagePortMain, type UtilityProcess } from 'electron';
import { Grants, type Grant, type HostMessage, type HostReport } from '../../engine-process/grants';

interface EngineOwner {
  readonly backupFolder: string;
  backupId(): string;
  onGranted(): void;
  onDeath(): void;
}

/** One window's engine process, started when it is needed, and the grants that outlive it. */
export class EngineHost {
  readonly grants = new Grants();
  readonly #awaitingUpdate: (() => void)[] = [];
  #child?: UtilityProcess;

  constructor(private readonly owner: EngineOwner) {}

  start(): UtilityProcess {
    if (this.#child) return this.#child;
    const child = utilityProcess.fork(join(import.meta.dirname, 'engine.js'), [this.owner.backupFolder], {
      serviceName: 'Spritey engine',
    });
    child.on('message', (report: HostReport) => {
      if (report.type === 'updated') return this.#awaitingUpdate.shift()?.();
      this.grants.add(report.grants);
      this.owner.onGranted();
    });
    child.once('exit', () => {
      for (const resume of this.#awaitingUpdate.splice(0)) resume();
      if (this.#child !== child) return;
      this.#child = undefined;
      this.owner.onDeath();
    });
    this.#child = child;
    void this.grant(this.grants.list());
    return child;
  }

  /** The page's end of a new channel to the engine. */
  connect(): MessagePortMain {
    const { port1, port2 } = new MessageChannelMain();
    this.start().postMessage({ type: 'connect' } satisfies HostMessage, [port1]);
    return port2;
  }

  async grant(grants: readonly Grant[]): Promise<void> {
    this.grants.add(grants);
    if (!this.#child) return;
    this.#child.postMessage({
      type: 'update',
      grants,
      backupId: this.owner.backupId(),
    } satisfies HostMessage);
    await new Promise<void>((resolve) => this.#awaitingUpdate.push(resolve));
  }

  /** Resolves once the process can write nothing more. */
  async stop(): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    if (!child) return;
    const exited = once(child, 'exit');
    // A process that has yet to spawn cannot be killed.
    if (!child.kill()) child.once('spawn', () => child.kill());
    await exited;
  }
}
