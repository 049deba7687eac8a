import { EMPTY_ATLAS, type Atlas, type AtlasFrame } from '../atlas';
import type { TextFile } from '../format';
import { cssClassOf, unescapeCss } from '../syntax/css-text';

/** The rules that Spritey wrote. `written` says which name each class stands for. */
export function readCssRules([{ text }]: readonly TextFile[], written: Atlas): Atlas {
  const names = new Map(written.frames.map(({ name }) => [cssClassOf(name), name]));
  const images = written.pages.map(({ image }) => image);
  const frames = [...text.matchAll(/\n\.([^\n]+) \{\n([^}]*)\}/g)].map(([, selector, body]): AtlasFrame => {
    const value = (property: string): string => new RegExp(` ${property}: (.*);`).exec(body)?.[1] ?? '';
    const pixels = (property: string): number[] =>
      value(property)
        .split(' ')
        .map((length) => Math.round(Math.abs(parseFloat(length)) * written.scale));
    const [[width], [height], [x, y]] = ['width', 'height', 'background-position'].map(pixels);
    const [top, right, bottom, left] = pixels('padding');
    return {
      name: names.get(unescapeCss(selector)) ?? selector,
      page: images.indexOf(decodeURIComponent(value('background').split('"')[1])),
      x,
      y,
      width,
      height,
      rotation: 'none',
      original: { x: left, y: top, width: left + width + right, height: top + height + bottom },
    };
  });
  return { ...EMPTY_ATLAS, pages: written.pages, frames };
}
