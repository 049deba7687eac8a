import type { Grant } from './grants';

/** From the main process to an engine process. */
export type HostMessage =
  /** Answered with `updated`, since the page's next request takes another route and could overtake it. */
  | {
      readonly type: 'update';
      readonly grants: readonly Grant[];
      readonly backupId: string;
    }
  /** Comes with the port to the page. */
  | { readonly type: 'connect' };

/** From an engine process to the main process, which keeps the grants across restarts. */
export type HostReport =
  { readonly type: 'updated' } | { readonly type: 'granted'; readonly grants: readonly Grant[] };
