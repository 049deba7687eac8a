import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from './decode-text';
import { parseJson } from './parse-json';
import { walkJson } from './walk-json';

const TEXT = '{"name": "猫 é 🐈"}';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16BE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('decodes %s', (_, bytes) => {
  expect(decodeText(bytes, 'a.json')).toBe(TEXT);
});

test.each([
  ['UTF-16LE', Buffer.from('{"a": 1}', 'utf16le'), 2],
  ['UTF-16BE', Buffer.from('{"a": 1}', 'utf16le').swap16(), 1],
])('refuses %s without a mark instead of guessing', (_, bytes, column) => {
  expect(() => decodeText(bytes, 'a.json')).toThrow(
    `a.json, line 1, column ${column}: this is not UTF-8 text`,
  );
});

test('a replacement character that the file spells out is no damage', () => {
  for (const mark of ['', '\ufeff'])
    expect(decodeText(Buffer.from(`${mark}a\ufffd`), 'a.json')).toBe('a\ufffd');
  const cutEmoji = Buffer.from('a🐈').subarray(0, -1);
  expect(() => decodeText(cutEmoji, 'a.json')).toThrow('column 2: this is not UTF-8 text');
});

test('refuses another encoding at its first bad byte', () => {
  const bytes = Buffer.from('{\r\n"caf\xe9": 1}', 'latin1');
  expect(() => decodeText(bytes, 'a.json')).toThrow('a.json, line 2, column 5: this is not UTF-8 text');
});

test.each([
  [' \n', 'a.json: the file is empty.'],
  ['{\n  "a": [1, 2', 'line 2, column 13: the file ends too early'],
  ['{\n  "a": "te', 'line 2, column 11: the file ends too early'],
  ['{\r\n  "a": 1\r\n  "b": 2\r\n}', 'line 3, column 3: expected "," or "}", found "\\"b\\": 2"'],
  ['[1,\n2,\n]', 'line 2, column 2: there is one comma too many before "]"'],
  ['{"a": 1, // note\n"b": 2}', 'line 1, column 10: expected a key in double quotes, found "// note"'],
  ['[123456.', 'the file ends too early'],
  ["{'a': 1}", 'line 1, column 2: expected a key in double quotes'],
  ['{"a": "art\\hero.png"}', 'column 11: a backslash in a string must be written as \\\\'],
  ['{"a": "one\n"}', 'line 1, column 11: a string has no closing quote'],
  ['\ufeff{} {}', 'line 1, column 4: expected the end of the file'],
  [
    '{\n<<<<<<< HEAD\n"a": 1\n=======\n"a": 2\n>>>>>>> b\n}',
    'line 2, column 1: the file holds merge-conflict',
  ],
])('explains %j', (text, message) => {
  expect(() => parseJson(text, 'a.json')).toThrow(message);
});

test('nesting has no stack to overflow', () => {
  expect(() => parseJson('['.repeat(200_000), 'a.json')).toThrow('cut short');
  expect(walkJson('['.repeat(200_000) + ']'.repeat(200_000))?.cause).toContain('nested too deeply');
});

test('walkJson and JSON.parse agree on which damaged texts are JSON', () => {
  const damage = fc.constantFrom('', ...'{}[]",:\\ \n0-.etn');
  const property = fc.property(
    fc.json({ maxDepth: 3 }),
    fc.nat(),
    fc.nat(2),
    damage,
    (json, at, cut, put) => {
      const text = json.slice(0, at % json.length) + put + json.slice((at % json.length) + cut);
      if (walkJson(text)) expect(() => JSON.parse(text)).toThrow();
      else expect(() => JSON.parse(text)).not.toThrow();
    },
  );
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
