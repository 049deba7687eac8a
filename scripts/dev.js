// npm run dev: rebuilds and restarts the editor on each change. Unsaved work is offered again from its backup.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { withDisplay } from './setup/display.js';
import { editorEnvironment, setUpEditor } from './setup/editor.js';
import { sandboxArguments } from './setup/electron-runtime.js';
import { ROOT, script } from './setup/run.js';

/** One edit may rebuild several bundles; they share a restart. */
const SETTLE_MS = 300;

async function watchBundles(onBuilt) {
  const { context } = await import('esbuild');
  const { bundlesOf } = await import('./bundles.js');
  const bundles = bundlesOf('app');
  const ready = new Set();
  let timer;
  return Promise.all(
    bundles.map(async (options) => {
      const setup = (build) => {
        build.onStart(() => void ready.delete(options));
        build.onEnd(({ errors }) => {
          if (errors.length === 0) ready.add(options);
          clearTimeout(timer);
          timer = setTimeout(() => ready.size === bundles.length && onBuilt(), SETTLE_MS);
        });
      };
      const watcher = await context({
        ...options,
        sourcemap: 'inline',
        plugins: [{ name: 'restart', setup }],
      });
      await watcher.watch();
      return watcher;
    }),
  );
}

await script(async (args) => {
  const { executable } = setUpEditor();
  const profile = `--user-data-dir=${join(ROOT, '.cache', 'dev-profile')}`;
  await withDisplay(async () => {
    const session = new EventTarget();
    let editor;
    let restarts = Promise.resolve();
    const restart = async () => {
      if (editor?.removeAllListeners('exit').kill('SIGKILL')) await once(editor, 'exit');
      console.error('Starting Spritey…');
      const options = { stdio: 'inherit', env: editorEnvironment() };
      editor = spawn(executable, [...sandboxArguments(), profile, ROOT, ...args], options);
      editor.once('exit', () => session.dispatchEvent(new Event('quit')));
    };
    const watchers = await watchBundles(() => (restarts = restarts.then(restart)));
    await once(session, 'quit');
    await Promise.all(watchers.map((watcher) => watcher.dispose()));
  });
});
