import type { Outcome } from './outcome';

export const CHANNELS = {
  call: 'spritey:call',
  event: 'spritey:event',
  /** Apart from `call`, so that only the preload script can name a path as dropped. */
  dropped: 'spritey:dropped',
  enginePort: 'spritey:engine-port',
} as const;

/** The global under which the preload script offers the bridge to the page. */
export const BRIDGE_NAME = 'spriteyBridge';

export interface DroppedPath {
  readonly path: string;
  readonly isFolder: boolean;
}

export interface Bridge {
  call(verb: string, input: unknown): Promise<Outcome<unknown>>;
  grantDropped(files: readonly File[]): Promise<Outcome<DroppedPath[]>>;
  listen(listener: (event: string, payload: unknown) => void): void;
}
