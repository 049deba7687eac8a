import { resolvePath } from '../../paths';
import { EMPTY_ATLAS, type Atlas, type AtlasFrame } from '../atlas';
import type { TextFile } from '../format';

function stringAfter(start: string, text: string): string {
  const found = new RegExp(`${start}"((?:[^"\\\\]|\\\\.)*)"`).exec(text)?.[1] ?? '';
  return found.replace(/\\(.)/g, (_, escaped: string) => ({ n: '\n', r: '\r' })[escaped] ?? escaped);
}

function rectOf(property: string, text: string): number[] {
  return (
    new RegExp(`\\n${property} = Rect2\\((.*)\\)`).exec(text)?.[1].split(',').map(Number) ?? [0, 0, 0, 0]
  );
}

/** The AtlasTexture files that Spritey wrote, following each one's path to its page. */
export function readGodotTextures(files: readonly TextFile[], { pages }: Atlas): Atlas {
  const pageAt = new Map(pages.map(({ image }, page) => [resolvePath('/out', image), page]));
  const frames = files
    .filter(({ text }) => text.startsWith('[gd_resource type="AtlasTexture"'))
    .map(({ name, text }): AtlasFrame => {
      const [x, y, width, height] = rectOf('region', text);
      const [left, top, extraWidth, extraHeight] = rectOf('margin', text);
      return {
        name: stringAfter('\\nresource_name = ', text),
        page: pageAt.get(resolvePath('/out', `./${name}/../${stringAfter(' path=', text)}`)) ?? -1,
        x,
        y,
        width,
        height,
        rotation: 'none',
        original: { x: left, y: top, width: width + extraWidth, height: height + extraHeight },
      };
    });
  return { ...EMPTY_ATLAS, pages, frames };
}
