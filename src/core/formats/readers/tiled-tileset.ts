import { EMPTY_ATLAS, type Atlas, type AtlasFrame } from '../atlas';
import type { TextFile } from '../format';
import { parseXml, type XmlElement } from '../syntax/xml-element';

/** The custom properties of a tile or a tileset. Tiled itself saves a value of several lines as text. */
export function propertiesOf(element: XmlElement): Map<string, string> {
  const list = element.childrenNamed('properties').flatMap((properties) => properties.children);
  return new Map(list.map((item) => [item.attribute('name'), item.attributes.get('value') ?? item.text]));
}

/** The tiles that Spritey wrote for sprites. Those for animations have no `name`. */
export function readTileset([file]: readonly TextFile[], { pages }: Atlas): Atlas {
  const images = pages.map(({ image }) => image);
  const frames = parseXml(file)
    .childrenNamed('tile')
    .flatMap((tile): AtlasFrame[] => {
      const name = propertiesOf(tile).get('name');
      if (name === undefined) return [];
      const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) => tile.number(key));
      const page = images.indexOf(tile.childrenNamed('image')[0].attribute('source'));
      return [{ name, page, x, y, width, height, rotation: 'none', original: { x: 0, y: 0, width, height } }];
    });
  return { ...EMPTY_ATLAS, pages, frames };
}
