import { app } from 'electron';
import type { Submenu } from '../../core/ipc/menu';
import { requestsFor } from '../../core/ipc/open-requests';
import type { BackupOffer, OpenRequest, ShellEvents } from '../../core/ipc/shell-verbs';
import { inputError } from '../../core/notice';
import type { Backups } from '../../engine-process/backups';
import { toNativePath } from '../../engine/files/native-path';
import { isFolder } from '../launch-files';
import { copySample } from '../storage/folders';
import type { ProjectViews } from '../storage/project-views';
import type { Settings } from '../storage/settings';
import { EditorWindow } from './editor-window';
import { MenuBar } from './menu-bar';
import { createNativeWindow } from './native-window';

const RECENT_KEPT = 10;

/** All the windows: which one has the menus, and which one opens what. */
export class Windows {
  /** The one that had the focus last comes first. */
  #all: EditorWindow[] = [];
  readonly #untidied = new Set<Promise<void>>();
  readonly #menuBar = new MenuBar((id) => (this.#all[0] ?? this.create()).runCommand(id));
  /** For macOS, which has menus without a window. */
  #emptyMenus?: readonly Submenu[];
  #quitting = false;

  constructor(
    readonly settings: Settings,
    readonly backups: Backups,
    readonly views: ProjectViews,
  ) {
    app.on('before-quit', () => (this.#quitting = true));
  }

  get all(): readonly EditorWindow[] {
    return this.#all;
  }

  create(): EditorWindow {
    const native = createNativeWindow(this.settings, this.#all.at(0)?.native);
    const window = new EditorWindow(native, this.settings, this.backups, this.#all.length === 0);
    this.#all.unshift(window);
    this.#untidied.add(window.tidied);
    void window.tidied.then(() => this.#untidied.delete(window.tidied));
    native.on('focus', () => this.#reorder([window], window));
    native.once('closed', () => this.#reorder([], window));
    return window;
  }

  async open(request: OpenRequest, from?: EditorWindow): Promise<void> {
    if (request.kind === 'sample') await copySample();
    const path = this.#projectPathOf(request);
    const holder = path === undefined ? undefined : this.#all.find(({ projectPath }) => projectPath === path);
    if (holder && request.kind === 'project') return holder.show();
    const free =
      holder && !holder.document?.modified ? holder : [from, ...this.#all].find((one) => one?.isEmpty);
    free?.show();
    await (free ?? this.create()).open(request);
  }

  /** Files that the system hands over. With none, it brings the app forward. */
  async openFiles(paths: readonly string[]): Promise<void> {
    if (paths.length === 0) return (this.#all[0] ?? this.create()).show();
    const files = await Promise.all(paths.map(async (path) => ({ path, isFolder: await isFolder(path) })));
    for (const request of requestsFor(files)) await this.open(request);
  }

  close(window: EditorWindow): void {
    // The question called off the quit that it was asked for.
    window.native.once('closed', () => setImmediate(() => this.#quitting && app.quit()));
    window.closeWithoutAsking();
  }

  /** Closing the last window would quit, except on macOS. */
  closeSheet(window: EditorWindow): void {
    if (this.#all.length > 1 || process.platform === 'darwin' || window.isEmpty) this.close(window);
    else window.empty();
  }

  callOffQuit(): void {
    this.#quitting = false;
  }

  async tidied(): Promise<void> {
    await Promise.all(this.#untidied);
  }

  setMenus(window: EditorWindow, menus: readonly Submenu[]): void {
    window.menus = menus;
    if (window.isEmpty) this.#emptyMenus = menus;
    this.#showMenus();
  }

  broadcast<Name extends keyof ShellEvents>(name: Name, payload: ShellEvents[Name]): void {
    for (const window of this.#all) window.send(name, payload);
  }

  noteRecent(path: string): void {
    app.addRecentDocument(toNativePath(path));
    this.setRecent([path, ...this.settings.values.recent.filter((other) => other !== path)]);
  }

  setRecent(paths: readonly string[]): void {
    const recent = paths.slice(0, RECENT_KEPT);
    this.settings.update({ recent });
    this.broadcast('recent', recent);
  }

  abandonedBackups(): BackupOffer[] {
    return this.backups.list().filter(({ id }) => !this.#all.some(({ backupId }) => backupId === id));
  }

  #projectPathOf(request: OpenRequest): string | undefined {
    if (request.kind === 'project') return request.path;
    if (request.kind !== 'backup') return undefined;
    const offer = this.abandonedBackups().find(({ id }) => id === request.id);
    if (!offer)
      throw inputError('missing-backup', 'That unsaved work has been restored or discarded already.');
    return offer.projectPath;
  }

  #reorder(front: readonly EditorWindow[], without: EditorWindow): void {
    this.#all = [...front, ...this.#all.filter((window) => window !== without)];
    this.#showMenus();
  }

  #showMenus(): void {
    const menus = this.#all.at(0)?.menus ?? this.#emptyMenus;
    if (menus?.length) this.#menuBar.show(menus);
  }
}
