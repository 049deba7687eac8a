import { playOrder } from '../../model/animation';
import { CENTER } from '../../sprite-data/pivot';
import {
  areaOnPage,
  byFrameName,
  framesByPage,
  isTrimmed,
  trimmedMargins,
  type ExportAtlas,
  type ExportFrame,
} from '../atlas';
import { decimal } from '../syntax/decimal';
import type { TemplateData } from '../syntax/mustache';
import { escapeXml } from '../syntax/xml-text';

/** A template has no functions, so each text comes ready for JSON (with its quotes), for XML and as an identifier. */
function texts(key: string, text: string): TemplateData {
  return {
    [key]: text,
    [`${key}Json`]: JSON.stringify(text),
    [`${key}Xml`]: escapeXml(text),
    [`${key}Identifier`]: text.replace(/\W/g, '_').replace(/^\d/, '_$&'),
  };
}

function listOf(items: readonly TemplateData[]): TemplateData[] {
  return items.map((item, index) => ({
    ...item,
    index,
    first: index === 0,
    last: index === items.length - 1,
  }));
}

function frameData(frame: ExportFrame, frameIndex: number, { pages }: ExportAtlas): TemplateData {
  const { original, pivot = CENTER, borders } = frame;
  const area = areaOnPage(frame);
  const page = pages[frame.page];
  const margins = trimmedMargins(frame);
  return {
    ...texts('name', frame.name),
    ...texts('class', frame.className),
    ...texts('image', page.image),
    frameIndex,
    page: frame.page,
    x: frame.x,
    y: frame.y,
    width: frame.width,
    height: frame.height,
    packedWidth: area.width,
    packedHeight: area.height,
    u0: area.x / page.width,
    v0: area.y / page.height,
    u1: (area.x + area.width) / page.width,
    v1: (area.y + area.height) / page.height,
    rotated: frame.rotation !== 'none',
    trimmed: isTrimmed(frame),
    offsetX: margins.left,
    offsetY: margins.top,
    offsetRight: margins.right,
    offsetBottom: margins.bottom,
    sourceWidth: original.width,
    sourceHeight: original.height,
    hasPivot: frame.pivot !== undefined,
    pivotX: decimal(pivot.x),
    pivotY: decimal(pivot.y),
    pivotPixelX: decimal(pivot.x * original.width),
    pivotPixelY: decimal(pivot.y * original.height),
    borders: borders ? { ...borders } : false,
  };
}

/** Everything that a template can print; docs/formats.md lists it. */
export function templateData(atlas: ExportAtlas): TemplateData {
  const frames = atlas.frames.map((frame, index) => frameData(frame, index, atlas));
  const dataOf = byFrameName(atlas, frames);
  const pages = framesByPage(atlas).map((onPage, page) => {
    const { image, width, height } = atlas.pages[page];
    return {
      ...texts('image', image),
      width,
      height,
      frames: listOf(onPage.map(({ name }) => dataOf(name))),
    };
  });
  const animations = atlas.animations.map((animation) => ({
    ...texts('name', animation.name),
    ...texts('class', animation.className),
    fps: animation.fps,
    loop: animation.loop,
    direction: animation.direction,
    frames: listOf(
      playOrder(animation.frames, animation.direction).map(({ name, duration }) => ({
        ...dataOf(name),
        duration: decimal(duration),
      })),
    ),
  }));
  return {
    ...texts('name', atlas.name),
    scale: atlas.scale,
    premultiplied: atlas.premultiplied,
    pages: listOf(pages),
    frames: listOf(frames),
    animations: listOf(animations),
  };
}
