import { expect, test } from './support/test';

test('starts', async ({ editor, folder }) => {
  expect(await editor.title()).toBe('Spritey');
  await editor.menu('View', 'Theme', 'Dark');
  await editor.screenshot('/tmp/shell-a.png', { theme: 'light', width: 1280, height: 720 });
  await editor.page.evaluate(() => {
    addEventListener('dragover', (e) => e.preventDefault());
    addEventListener('drop', async (e) => {
      e.preventDefault();
      window.got = await spriteyBridge.grantDropped([...e.dataTransfer.files]);
    });
  });
  await editor.drop([folder]);
  await expect
    .poll(() => editor.page.evaluate(() => window.got))
    .toEqual({ ok: true, value: [{ path: folder, isFolder: true }] });
  console.log(
    await editor.page.evaluate(
      (folder) =>
        new Promise((r) => {
          addEventListener('message', (e) => {
            const p = e.ports[0];
            p.onmessage = (m) => m.data.type == 'done' && r(JSON.stringify(m.data));
            p.postMessage({ type: 'call', id: 1, verb: 'list', input: [folder] });
          });
          spriteyBridge.call('connectEngine');
        }),
      folder,
    ),
  );
  await editor.app.quit();
  await editor.app.exited;
});
