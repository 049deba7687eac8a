import { join } from 'node:path';
import { ROOT } from '../scripts/setup/run.js';

/** The command in a built checkout. */
export function commandIn(checkout) {
  return join(checkout, 'dist', 'cli', 'spritey.js');
}

export const SPRITEY_COMMAND = commandIn(ROOT);

export function spriteyAt(command, name, options = []) {
  return {
    name,
    argsFor: (folder, output) => [
      command,
      'pack',
      folder,
      '-o',
      join(output, 'sheet'),
      '--quiet',
      ...options,
    ],
  };
}

function rival(name, script, options = []) {
  const path = join(ROOT, 'bench', 'rivals', `${script}.js`);
  return { name, argsFor: (folder, output) => [path, folder, output, ...options] };
}

function freeTexPacker(...packerAndMethod) {
  return rival(`free-tex-packer, \`${packerAndMethod.at(-1)}\``, 'free-tex-packer', packerAndMethod);
}

export const SPRITEY = spriteyAt(SPRITEY_COMMAND, 'Spritey');
export const SPRITEY_BEST = spriteyAt(SPRITEY_COMMAND, 'Spritey, best effort', ['--effort', 'best']);
export const ASSETPACK = rival('AssetPack', 'assetpack');
const SPRITESMITH = rival('spritesmith', 'spritesmith');
const SMART = freeTexPacker('MaxRectsPacker', 'Smart');
const BOTTOM_LEFT = freeTexPacker('MaxRectsBin', 'BottomLeftRule');

/** Each rival at its fastest. Which of free-tex-packer's methods that is depends on the folder. */
export const FASTEST_RIVALS = [
  freeTexPacker('MaxRectsBin', 'BestShortSideFit'),
  SMART,
  BOTTOM_LEFT,
  SPRITESMITH,
  ASSETPACK,
];

/**
 * Each rival at its densest. `OptimalPacker` keeps the best of all free-tex-packer's methods, but may not
 * finish on a large folder, so the methods that win it also run alone.
 */
export const DENSEST_RIVALS = [
  freeTexPacker('OptimalPacker'),
  SMART,
  freeTexPacker('MaxRectsPacker', 'SmartArea'),
  BOTTOM_LEFT,
  SPRITESMITH,
  ASSETPACK,
];
