import { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { boundedView, FIRST_VIEW, projectViewSchema } from '../../core/ipc/project-view';
import { tempFolder } from '../../engine/testing/folders';
import { ProjectViews } from './project-views';
import { Settings } from './settings';

describe('the views of projects', () => {
  const viewOf = (name: string) => [{ ...FIRST_VIEW, name, spot: { x: 1, y: 2, zoom: 3 } }];

  test('last from one start to the next, for as many projects as are kept', async () => {
    const folder = tempFolder();
    const views = new ProjectViews(folder, 2);
    views.set('/a.spritey', viewOf('a'));
    expect(views.get('/a.spritey')).toEqual(viewOf('a'));
    await views.written();
    utimesSync(`${folder}/${readdirSync(folder)[0]}`, 1, 1);
    for (const name of 'bc') views.set(`/${name}.spritey`, viewOf(name));
    await views.written();
    const next = new ProjectViews(folder);
    expect([...'abc'].map((name) => next.get(`/${name}.spritey`))).toEqual([[], viewOf('b'), viewOf('c')]);
  });

  test.each(['[{"name"', JSON.stringify(viewOf('a')).replace('"zoom":3', '"zoom":0')])(
    'are empty when the file holds %s',
    async (text) => {
      const folder = tempFolder();
      const views = new ProjectViews(folder);
      views.set('/a.spritey', viewOf('a'));
      await views.written();
      writeFileSync(`${folder}/${readdirSync(folder)[0]}`, text);
      expect(views.get('/a.spritey')).toEqual([]);
    },
  );

  test('are cut to size, at the cost of the sheets that were shown longest ago', () => {
    const selected = Array.from({ length: 5000 }, (_, at) => String(at).padStart(12, '0'));
    const view = [...'abcd'].map((name) => ({ name, page: 1, selected, folded: ['hero'] }));
    expect(projectViewSchema.safeParse(view).success).toBe(false);
    const kept = projectViewSchema.parse(boundedView(view));
    expect(kept.map((it) => it.selected.length)).toEqual([5000, 5000, 0, 0]);
    expect(kept[3]).toMatchObject({ name: 'd', page: 1, folded: ['hero'] });
  });
});

describe('the settings file', () => {
  async function startedWith(text?: string) {
    const folder = tempFolder();
    if (text !== undefined) writeFileSync(`${folder}/settings.json`, text);
    const settings = new Settings(`${folder}/settings.json`);
    await settings.written();
    return { folder, settings, notices: settings.takeNotices() };
  }

  test.each([
    ['{"recent": ["/a.spritey"], "prefer', []],
    ['{"recent": ["/a.spritey"], "outputs": 7}', ['/a.spritey']],
  ])('is kept under another name when it holds %s, which is told once', async (text, recent) => {
    const { folder, settings, notices } = await startedWith(text);
    expect(settings.values).toMatchObject({ recent, outputs: [] });
    const [{ path, message }] = notices;
    expect(readFileSync(path, 'utf8')).toBe(text);
    expect(message).toContain(path);
    expect(settings.takeNotices()).toEqual([]);
    const next = new Settings(`${folder}/settings.json`);
    expect([next.values.recent, next.takeNotices()]).toEqual([recent, []]);
  });

  test.each([undefined, '{}', '\uFEFF{"recent": [], "later": 1}\r\n'])(
    'is not damaged as %j',
    async (text) => {
      const { folder, notices } = await startedWith(text);
      expect(notices).toEqual([]);
      expect(readdirSync(folder).filter((name) => name !== 'settings.json')).toEqual([]);
    },
  );
});
