// node src/released/testing/record.js <a release's dist/cli/spritey.js> <its fixture folder>
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { outcomesOf, readJson } from './outcomes.js';

const [command, release] = process.argv.slice(2).map((path) => resolve(path));
if (!release) {
  console.error('Usage: record.js <dist/cli/spritey.js> <fixture folder>');
  process.exit(2);
}

const outcomes = {};
for (const [name, lines] of Object.entries(readJson(join(release, 'commands.json')))) {
  outcomes[name] = await outcomesOf(command, lines, release);
}
// "wx" refuses to replace an earlier recording.
writeFileSync(join(release, 'outcomes.json'), `${JSON.stringify(outcomes, undefined, 1)}\n`, { flag: 'wx' });
