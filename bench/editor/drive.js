import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { ROOT, ScriptError } from '../../scripts/setup/run.js';

export const SOFTWARE_RENDERING = '--disable-gpu';
export const FRAME_MS = 1000 / 60;
const WINDOW = { width: 1280, height: 720 };

/** The harness of the end-to-end tests is TypeScript. The scripts that it uses stay where they know their paths. */
async function loadHarness() {
  const outfile = join(ROOT, '.cache', 'bench', 'editor-app.js');
  const entryPoints = [join(ROOT, 'e2e', 'support', 'editor-app.ts')];
  const external = ['../../scripts/*'];
  await build({
    entryPoints,
    outfile,
    external,
    bundle: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
  });
  return import(pathToFileURL(outfile).href);
}

export const { EditorApp, commandLine } = await loadHarness();

export function newProfile(scratch) {
  return mkdtempSync(join(scratch, 'profile-'));
}

/** Runs in the page. Playwright's own locators would search the whole window, at a cost that would be measured. */
function installProbe() {
  const find = (path) => path.reduce((at, step) => (at?.shadowRoot ?? at)?.querySelector(step), document);
  const textOf = (node) => {
    const children = [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes];
    return node instanceof Text ? node.data : children.map(textOf).join('');
  };
  const isIdle = (path) => find(path)?.ariaBusy === 'false';
  window.addEventListener('drop', () => (window.probe.droppedAt = Date.now()), true);
  window.probe = {
    /** Resolves at the end of the first frame that has painted the text and all of the canvas. */
    async painted({ view, pattern, slow, settled }) {
      const isDue = () =>
        new RegExp(pattern).test(textOf(find(['sp-app', view].flat())).replace(/\s+/g, ' ')) &&
        (!settled || isIdle(['sp-app', 'sp-status-bar', '[role=status]']));
      // Asking for every frame of a long wait would itself be work.
      while (slow && !isDue()) await new Promise((resolve) => setTimeout(resolve, 10));
      for (;;) {
        await new Promise(requestAnimationFrame);
        const wasDue = isDue();
        await scheduler.postTask(() => {}, { priority: 'user-blocking' });
        if (wasDue && isIdle(['sp-app', 'sp-canvas', '.surface'])) break;
      }
      console.timeStamp('painted');
      return Date.now();
    },
  };
}

class Driver {
  constructor(editor) {
    this.editor = editor;
    this.page = editor.page;
  }

  /**
   * Yields the time. `view` is the tag of the part of the window, or a path into it, that must show `pattern`.
   * `slow` is for a wait of many frames, and `settled` also waits until nothing is being read or arranged.
   */
  painted(view, pattern, { settled = false, slow = settled } = {}) {
    return this.page.evaluate((wanted) => window.probe.painted(wanted), {
      view,
      pattern: pattern.source,
      slow,
      settled,
    });
  }

  /** Once the sheet has sprites, and all of them are read, arranged and drawn. */
  settled() {
    return this.painted('sp-status-bar', /[1-9][\d,]* sprites/, { settled: true });
  }

  async closeSheet() {
    await this.editor.menu('File', 'Close');
    await this.editor.button("Don't Save").click();
    await this.page.locator('sp-welcome').waitFor();
    await this.page.evaluate(installProbe);
  }

  async turnOffAutoArrange() {
    await this.editor.menu('Spritesheet', 'Auto-arrange sprites');
    await this.settled();
  }
}

/** Starts the editor with a fresh profile, on the project if there is one, and ends it after `work`. */
export async function withEditor(scratch, project, work) {
  const args = [SOFTWARE_RENDERING, ...(project ? [project.path] : [])];
  const editor = await EditorApp.launch({ profile: newProfile(scratch), args });
  try {
    await editor.setLook(WINDOW);
    await editor.page.evaluate(installProbe);
    const driver = new Driver(editor);
    if (project) await driver.settled();
    const result = await work(driver);
    if (editor.app.faults.length > 0) throw new ScriptError(editor.app.faults.join('\n'));
    return result;
  } finally {
    await editor.app.kill();
  }
}
