import { join } from 'node:path';
import { ROOT } from '../scripts/setup/run.js';

export const SPRITEY_COMMAND = join(ROOT, 'dist', 'cli', 'spritey.js');

function spriteyWith(name, options) {
  return {
    name,
    argsFor: (folder, output) => [
      SPRITEY_COMMAND,
      'pack',
      folder,
      '-o',
      join(output, 'sheet'),
      '--quiet',
      ...options,
    ],
  };
}

function rival(name) {
  return { name, argsFor: (folder, output) => [join(ROOT, 'bench', 'rivals', `${name}.js`), folder, output] };
}

export const SPRITEY = spriteyWith('Spritey', []);
export const SPRITEY_BEST = spriteyWith('Spritey, best effort', ['--effort', 'best']);
export const ASSETPACK = rival('assetpack');
export const RIVALS = [rival('free-tex-packer'), rival('spritesmith'), ASSETPACK];
