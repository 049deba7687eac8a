import { expect, test } from 'vitest';
import { DEFAULT_TARGET } from '../core/model/export-target';
import { createProject } from '../core/model/project';
import { createSheet } from '../core/model/sheet';
import { Grants, grantsNamedBy } from './grants';

test.each(['/art', 'C:/art', '//server/share/art'])(
  'a grant of %s covers what is below it and no more',
  (folder) => {
    const grants = new Grants();
    grants.add([['read', folder]]);
    const paths = [
      folder,
      `${folder}/a/b.png`,
      `${folder}-old/b.png`,
      folder.slice(0, -'art'.length),
      'D:/art',
    ];
    expect(paths.map((path) => grants.allows('read', path))).toEqual([true, true, false, false, false]);
    expect([grants.allows('save', folder), grants.allows('export', folder)]).toEqual([false, false]);
  },
);

test('a project may be saved with the outputs that it named, but not yet export to them', () => {
  const project = createProject(createSheet(), {
    targets: [{ ...DEFAULT_TARGET, path: '/out/sheet', template: '/t.txt' }],
  });
  const grants = new Grants();
  expect(() => grants.requireProject(project)).toThrow('/t.txt');
  grants.add(grantsNamedBy(project));
  grants.requireProject(project);
  expect(() => grants.require('export', ['/out'])).toThrow('/out');
});
