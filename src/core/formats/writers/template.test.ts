import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Mustache from 'mustache';
import { expect, test } from 'vitest';
import { renderTemplate } from '../syntax/mustache';
import { animation, atlasOf, frame, PIVOTED, refusal, SLICED, write } from '../testing/atlases';
import { xmlOf } from '../testing/xml';
import { templateData } from './template-data';

const ATLAS = atlasOf([frame('a', { ...PIVOTED, rotation: 'cw' }), frame('b', { ...SLICED, page: 1 })], {
  animations: [animation('walk', ['a', ['b', 250]], { direction: 'reverse' })],
});

function render(text: string, atlas = ATLAS, name = 't.txt.mustache') {
  return write('template', atlas, { template: { name, text } })[0];
}

test.each([
  [
    '{{#frames}}{{name}} {{width}}x{{height}} {{packedWidth}}{{^last}}, {{/last}}{{/frames}}',
    'a 5x3 3, b 12x10 12',
  ],
  [
    '{{#frames}}{{#trimmed}}{{offsetX}} {{offsetY}} {{offsetRight}} {{offsetBottom}}{{/trimmed}}{{/frames}}',
    '2 1 9 4',
  ],
  [
    '{{#frames}}{{#hasPivot}}{{pivotX}} {{pivotPixelY}}{{/hasPivot}}{{#borders}};{{right}}{{/borders}}{{/frames}}',
    '0.25 6;3',
  ],
  [
    '{{#pages}}{{image}}:{{#frames}}{{name}}{{index}}{{frameIndex}} {{/frames}}{{/pages}}',
    'sheet-0.png:a00 sheet-1.png:b01 ',
  ],
  [
    '{{#animations}}{{nameIdentifier}}{{#frames}} {{name}}={{duration}}{{/frames}}{{/animations}}',
    'hero_walk b=250 a=100',
  ],
  ['{{=<% %>=}}{{<%frames.length%>}}', '{{2}}'],
])('%s', (template, output) => {
  expect(render(template).text).toBe(output);
});

test('names come ready for JSON and XML, and are never read as a template', () => {
  const name = '"\\<&:\n{{scale}}__proto__';
  const atlas = atlasOf([frame(name)]);
  expect(JSON.parse(render('{{#frames}}{{nameJson}}{{/frames}}', atlas).text)).toBe(name);
  expect(xmlOf(render('<a b="{{#frames}}{{nameXml}}{{/frames}}"/>', atlas).text).a.b).toBe(name);
});

test.each([
  ['a\n  {{#scale}}\r\nb\n{{! note }}\n{{/scale}}  \nc', 'a\nb\nc'],
  ['{{#scale}} {{#scale}}\nb\n{{/scale}}{{/scale}}\nc', ' \nb\n\nc'],
  ['{{=[ ]=}}\n[#scale][!]\nb[/scale]', '\nb'],
  ['{{#frames}}{{#first}}{{.}}{{/first}}{{/frames}}', 'true'],
])('only a tag that stands alone takes its line with it: %j', (template, output) => {
  expect(render(template).text).toBe(output);
});

test('a fault is reported at its tag, wherever the template ends', () => {
  expect(refusal(() => render('a\n{{#frames}}\nb\n'))).toContain('line 2, column 1: the section "frames"');
  expect(refusal(() => render('a\n {{name\nb\n'))).toContain('line 2, column 2: this tag has no');
  expect(refusal(() => render('{{name}}{{name}}{{nmae}}'))).toContain('line 1, column 17: there is no');
});

test('the checks and limits leave a sound template’s output as plain mustache gives it', () => {
  const data = { a: 'x<', no: false, none: [], list: [{ a: 1 }, { a: 0 }], one: { b: 'y' } };
  const { parts } = fc.letrec<{ parts: string }>((tie) => ({
    parts: fc
      .array(
        fc.oneof(
          { maxDepth: 3 },
          fc.constantFrom('t', '\nt', 't \n', '{{a}}', '{{{a}}}', '{{& one.b }}', 't{{! note }}'),
          fc
            .tuple(
              fc.constantFrom('#', '^'),
              fc.constantFrom('no', 'none', 'list', 'one'),
              fc.constantFrom('t', '\n  ', '\r\n'),
              tie('parts'),
            )
            .map(
              ([sigil, name, gap, inner]) =>
                `${gap}{{${sigil}${name}}}${gap}t${inner}${gap}{{/${name}}}${gap}t`,
            ),
        ),
        { maxLength: 4 },
      )
      .map((list) => list.join('')),
  }));
  const agrees = fc.property(parts, (text) => {
    expect(renderTemplate({ name: 't', text }, data)).toBe(
      Mustache.render(text, data, {}, { escape: String }),
    );
  });
  fc.assert(agrees, { seed: 1, numRuns: 300 });
});

test.each(['constructor', '__proto__', 'name.constructor.name', 'frames.pop', 'toString', 'nmae'])(
  '%s is no variable',
  (name) => {
    expect(refusal(() => render(`\n{{${name}}}`))).toBe(
      `t.txt.mustache, line 2, column 1: there is no variable "${name}" here.`,
    );
  },
);

test.each([
  ['{{#frames}}', 'never closed'],
  ['{{#frames}}{{/pages}}', 'no section "pages" is open'],
  ['{{name', 'has no "}}"'],
  ['{{!}}'.repeat(100_001), 'too many tags'],
  ['x'.repeat(100_001), 'limit of 100,000 characters'],
  ['{{> other}}', 'cannot include'],
  ['{{frames}}', 'needs a section'],
  ['{{#scale}}'.repeat(40), 'nested too deeply'],
])('%#: a faulty template is refused with its place', (text, cause) => {
  expect(refusal(() => render(text))).toMatch(new RegExp(`^t.txt.mustache, line 1, column \\d+: .*${cause}`));
});

test('work and output are bounded', () => {
  const nested = (inner: string) => '{{#frames}}'.repeat(30) + inner + '{{/frames}}'.repeat(30);
  expect(refusal(() => render(nested('')))).toContain('repeats too much');
  expect(refusal(() => render(nested('x'.repeat(10_000))))).toContain('limit of 64 MB');
});

test('the output is named after the sheet, with the extension in the template’s name', () => {
  const names = ['a.json.mustache', 'a.XML', 'a.mustache', '.bashrc'].map(
    (name) => render('', ATLAS, name).name,
  );
  expect(names).toEqual(['sheet.json', 'sheet.xml', 'sheet.txt', 'sheet.txt']);
});

test('a template cannot write a script, a hidden file or a build file', () => {
  for (const end of ['sh', 'bat', 'js', 'ps1', 'desktop', 'html', 'spritey', 'txt.exe', 'txt:s']) {
    expect(refusal(() => render('', ATLAS, `a.${end}.mustache`))).toContain('only data files');
  }
  for (const name of ['.eslintrc', 'Package']) {
    expect(refusal(() => render('', { ...ATLAS, name }, 'a.json'))).toContain(`may not write ${name}.json`);
  }
});

test('the manual lists every variable', () => {
  const manual = readFileSync('docs/formats.md', 'utf8');
  const keys = new Set<string>();
  JSON.stringify(
    templateData(ATLAS),
    (key, value) => (keys.add(key.replace(/(Json|Xml|Identifier)$/, '')), value),
  );
  expect([...keys].filter((key) => /\D/.test(key) && !manual.includes(`\`${key}\``))).toEqual([]);
});
