import { asPixels } from '../drawing/word-image';
import type { DecodedSource } from '../decoded-source';
import { FramePainter } from './frame-painter';
import { readDocument } from './read-document';
import { sliceDefaults } from './slices';
import { nameFrames } from './tags';

export function decodeAseprite(bytes: Uint8Array): DecodedSource {
  const document = readDocument(bytes);
  const { keys, animations } = nameFrames(document);
  const defaults = sliceDefaults(document);
  for (const layer of document.layers) {
    if (layer.shown && !layer.kind)
      document.warnings.add(`layer "${layer.name}" is of a kind that Spritey does not know`);
  }
  const frames = new FramePainter(document)
    .paintAll()
    .map((image, index) => ({ key: keys[index], ...asPixels(image), ...defaults[index] }));
  return { frames, animations, warnings: [...document.warnings] };
}
