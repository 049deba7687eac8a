import { turned } from '../../geometry';
import { EMPTY_ATLAS, type Atlas, type AtlasFrame } from '../atlas';
import type { XmlElement } from '../syntax/xml-element';
import { validFrame } from './validate';

function readFrame(element: XmlElement): AtlasFrame {
  const rotated = /^(?:true|1)$/i.test(element.attributes.get('rotated') ?? '');
  // This format alone gives the area on the page, not the upright size.
  const size = turned({ width: element.number('width'), height: element.number('height') }, rotated);
  const source = { width: element.number('frameWidth', 0), height: element.number('frameHeight', 0) };
  const original =
    source.width > 0 && source.height > 0
      ? { x: 0 - element.number('frameX', 0), y: 0 - element.number('frameY', 0), ...source }
      : { x: 0, y: 0, ...size };
  const pivot = (element.attributes.has('pivotX') || element.attributes.has('pivotY')) && {
    x: element.number('pivotX', 0) / original.width,
    y: element.number('pivotY', 0) / original.height,
  };
  const frame: AtlasFrame = {
    name: element.attribute('name'),
    page: 0,
    x: element.number('x'),
    y: element.number('y'),
    ...size,
    rotation: rotated ? 'cw' : 'none',
    original,
    ...(pivot && { pivot }),
  };
  return validFrame(frame, element);
}

export function readStarling(root: XmlElement): Atlas {
  const stranger = root.children.find(({ name }) => name !== 'SubTexture');
  const frames = root.childrenNamed('SubTexture').map(readFrame);
  if (frames.length === 0) stranger?.fail(`Starling XML lists <SubTexture> elements, not <${stranger.name}>`);
  const image = root.attributes.get('imagePath') ?? '';
  const pages = [{ image, width: root.number('width', 0), height: root.number('height', 0) }];
  return { ...EMPTY_ATLAS, pages, frames };
}
