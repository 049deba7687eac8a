import { dirname } from 'node:path';
import { AssetPack } from '@assetpack/core';
import { texturePacker } from '@assetpack/core/texture-packer';

// It packs the folders below `entry` whose names end in {tps}.
const [folder, output] = process.argv.slice(2);
const pipe = texturePacker({
  texturePacker: { padding: 2, allowRotation: false, allowTrim: true, powerOfTwo: false },
  resolutionOptions: { resolutions: { default: 1 }, maximumTextureSize: 4096 },
});
await new AssetPack({ entry: dirname(folder), output, cache: false, logLevel: 'error', pipes: [pipe] }).run();
