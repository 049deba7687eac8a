import { draftOf } from '../../src/core/resolve/draft';
import { loadProject } from '../../src/engine/project-file';
import { BLUE, picture, RED } from '../../src/engine/testing/pictures';
import { Canvas } from '../support/canvas';
import { writePlacedProject } from '../support/placed-project';
import { expect, test, writeSprites, type Editor } from '../support/test';
import { expectSprites, optionsOf, showPanel, treeRow } from '../support/workspace';

function frameNames(editor: Editor) {
  return optionsOf(editor, 'Frames').evaluateAll((frames) => frames.map((frame) => frame.ariaLabel));
}

test('suggestions are accepted singly, by class and all at once, and a new file joins', async ({
  launch,
  folder,
}) => {
  const runs = ['hero/idle_', 'hero/jump', 'hero/walk ', 'ships/a', 'tiles/b'];
  const editor = await launch({
    args: [
      writeSprites(
        folder,
        runs.flatMap((run) => [`${run}1.png`, `${run}10.png`]),
      ),
    ],
  });
  await expectSprites(editor, 10);
  await showPanel(editor, 'Animation');
  const accepted = editor.page.getByRole('img', { name: 'Accepted' });
  await expect(optionsOf(editor, 'Animations')).toHaveCount(5);
  await expect(accepted).toHaveCount(0);
  await editor.button('Accept').click();
  await expect(accepted).toHaveCount(1);

  writeSprites(folder, ['hero/idle_2.png'], 20);
  await expect.poll(() => frameNames(editor)).toEqual(['idle_1', 'idle_2', 'idle_10']);

  await test.step('the list follows the selection, and its keys leave the sprites alone', async () => {
    const { keyboard } = editor.page;
    const current = optionsOf(editor, 'Animations').and(editor.page.locator('[aria-selected=true]'));
    await treeRow(editor, 'a10').click();
    await expect(current).toContainText('ships');
    await expect(optionsOf(editor, 'Frames').last()).toHaveAttribute('aria-selected', 'true');
    await editor.button('Accept').click();
    await expect(optionsOf(editor, 'Animations').nth(3)).toHaveAttribute('aria-selected', 'true');
    for (const key of ['ArrowDown', 'Enter', 'Space']) await keyboard.press(key);
    await expect(accepted).toHaveCount(3);
    await expect(editor.button('Pause')).toBeVisible();
    for (const key of ['Space', 'Delete', 'Delete', 'ArrowUp', 'Delete']) await keyboard.press(key);
    await expect(accepted).toHaveCount(1);
    await expectSprites(editor, 11);
  });

  await optionsOf(editor, 'Animations').nth(1).click();
  await editor.button('Accept Class (2)').click();
  await expect(accepted).toHaveCount(3);
  await optionsOf(editor, 'Animations').last().click();
  await editor.button('Accept All (2)').click();
  await expect(accepted).toHaveCount(5);
  await editor.menu('Edit', 'Undo');
  await expect(accepted).toHaveCount(3);
});

test('an animation from a selection is played, timed, reordered and saved', async ({ launch, folder }) => {
  const project = await writePlacedProject(folder, {
    down: { image: picture(8, 8, RED), pivot: { x: 0, y: 0 } },
    mid: { image: picture(4, 4, RED), pivot: { x: 0, y: 0 } },
    up: { image: picture(8, 8, BLUE), pivot: { x: 1, y: 1 } },
  });
  const editor = await launch({ args: [project] });
  const canvas = await new Canvas(editor).ready();
  const { page } = editor;
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+g');
  const player = page.locator('sp-animation-player');
  // The colours a little above left and below right of the middle, where the pivot is.
  const aroundPivot = () =>
    player
      .getByRole('img', { name: 'Animation preview' })
      .evaluate((stage: HTMLCanvasElement) =>
        [-12, 12].map((by) => [
          ...stage.getContext('2d')!.getImageData(stage.width / 2 + by, stage.height / 2 + by, 1, 1).data,
        ]),
      );
  await expect.poll(aroundPivot).toEqual([[0, 0, 0, 0], RED]);
  await editor.button('Previous Frame').click();
  await expect.poll(aroundPivot).toEqual([BLUE, [0, 0, 0, 0]]);
  await editor.button('Onion Skin').click();
  await expect.poll(async () => (await aroundPivot())[1][0]).toBe(255);

  await player.getByLabel('Frame ms').fill('40');
  await player.getByLabel('FPS').fill('0');
  await page.keyboard.press('Enter');
  await expect(player.getByRole('alert')).toContainText('frames per second');
  await player.getByLabel('FPS').fill('24');
  await player.getByLabel('Animation', { exact: true }).fill('flap');
  await player.getByLabel('Direction').selectOption('pingpong');
  await expect(player.getByLabel('Scrub')).toHaveAttribute('max', '3');
  await player.getByLabel('Loop').uncheck();
  await optionsOf(editor, 'Frames').last().dragTo(optionsOf(editor, 'Frames').first());
  await expect.poll(() => frameNames(editor)).toEqual(['up, 40 ms', 'down', 'mid']);

  await player.getByLabel('Scrub').fill('0');
  await editor.button('Play').click();
  await expect(player.getByLabel('Scrub')).toHaveValue('3');
  await expect(editor.button('Play')).toBeVisible();

  await canvas.savedPlaces(project);
  expect(draftOf(await loadProject(project)).sheet.animations).toMatchObject([
    {
      className: 'art',
      name: 'flap',
      fps: 24,
      loop: false,
      direction: 'pingpong',
      frames: [{ duration: 40 }, {}, {}],
    },
  ]);
});
