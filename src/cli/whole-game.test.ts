import { expect, test } from 'vitest';
import { ART } from '../api/testing/calls';
import { pattern, readPng, writeFiles } from '../engine/testing/pictures';
import { framesIn, withArt } from './testing/art';
import { useCommand, type Report, type Running } from './testing/command';

const spritey = useCommand();
const PER_FOLDER = 'pack art -o out/{sheet} --sheet-per-folder --pivot hero/**=0.5,1';

const namesOf = ({ atlases = [] }: Report) => atlases.map(({ path }) => path.split('/').at(-1)).join();

async function untilExported(running: Running, names: string) {
  while (namesOf(await running.nextReport()) !== names);
}

test('pack --watch exports a changed sheet alone, and --check agrees with what it wrote', async () => {
  const cwd = withArt(ART);
  expect(spritey.fails(1, cwd, PER_FOLDER, '--check')).toContain('out of date or missing');
  const watch = spritey.start(cwd, PER_FOLDER, '--watch');
  await untilExported(watch, 'hero,ui');
  writeFiles(`${cwd}/art`, { 'hero/jump.png': pattern(4, 4, 7) });
  await untilExported(watch, 'hero');
  expect(framesIn(cwd, 'hero').get('hero/jump').anchor).toEqual({ x: 0.5, y: 1 });
  writeFiles(`${cwd}/art`, { 'fx/spark.png': pattern(2, 2) });
  await untilExported(watch, 'fx,hero,ui');
  expect(spritey.ok(cwd, PER_FOLDER, '--check').unchanged).toHaveLength(6);
});

test('export takes several projects and --sheet under one watch', async () => {
  const cwd = withArt(ART);
  writeFiles(cwd, { 'menus/logo.png': pattern(3, 3) });
  spritey.ok(cwd, PER_FOLDER, '--save a.spritey');
  spritey.ok(cwd, 'pack menus -o out/menu --save b.spritey');
  const watch = spritey.start(cwd, 'export a.spritey b.spritey --sheet ui --sheet menu --watch');
  await untilExported(watch, 'ui,menu');
  writeFiles(cwd, { 'menus/logo.png': pattern(5, 5) });
  await untilExported(watch, 'menu');
  expect(framesIn(cwd, 'menu').get('menus/logo').sourceSize).toEqual({ w: 5, h: 5 });
});

test('--same-layout halves the page and every place, and --stable-names keeps the first name', () => {
  const cwd = withArt(ART);
  spritey.ok(cwd, 'pack art -o out/sheet --size 64x32 --scale 1,0.5 --same-layout');
  expect(readPng(`${cwd}/out/sheet@0.5x.png`)).toMatchObject({ width: 32, height: 16 });
  const places = (name: string, times: number) =>
    [...framesIn(cwd, name).values()].map(({ frame }) => [frame.x * times, frame.y * times]);
  expect(places('sheet@0.5x', 2)).toEqual(places('sheet', 1));
  const [{ pages }] = spritey.ok(cwd, 'pack art -o out/sheet --max-size 12 --stable-names').atlases;
  expect(pages.map(({ path }) => path).slice(0, 2)).toEqual([
    `${cwd}/out/sheet.png`,
    `${cwd}/out/sheet-1.png`,
  ]);
});
