// npm start [-- files]
import { withDisplay, hasDisplay } from './setup/display.js';
import { editorEnvironment, setUpEditor } from './setup/editor.js';
import { sandboxArguments } from './setup/electron-runtime.js';
import { ROOT, run, script } from './setup/run.js';

await script(async (args) => {
  const { executable } = setUpEditor();
  const { buildProduct } = await import('./bundles.js');
  await buildProduct('app');
  const visible = hasDisplay();
  await withDisplay(() => {
    if (!visible)
      console.error(`There is no display, so Spritey runs unseen on Xvfb ${process.env.DISPLAY}.`);
    const cwd = process.env.INIT_CWD ?? process.cwd();
    run(executable, [...sandboxArguments(), ROOT, ...args], { cwd, env: editorEnvironment() });
  });
});
