import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Pixels } from '../../core/pixels/pixels';
import { differenceOf, readPng } from './pictures';

interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** A frame of the PixiJS format, with the page that it is on. */
export interface ExportedFrame {
  frame: Box;
  rotated: boolean;
  spriteSourceSize: Box;
  sourceSize: { w: number; h: number };
  anchor?: { x: number; y: number };
  borders?: { left: number; top: number; right: number; bottom: number };
  page: Pixels;
}

/** Every frame of a PixiJS export, given the JSON file of any of its pages. */
export function readFrames(
  jsonPath: string,
  readPage: (path: string) => Pixels = readPng,
): Map<string, ExportedFrame> {
  const folder = dirname(jsonPath);
  const related: string[] = JSON.parse(readFileSync(jsonPath, 'utf8')).meta.related_multi_packs ?? [];
  const frames = new Map<string, ExportedFrame>();
  for (const file of [basename(jsonPath), ...related]) {
    const data = JSON.parse(readFileSync(`${folder}/${file}`, 'utf8'));
    const page = readPage(`${folder}/${data.meta.image}`);
    for (const [name, frame] of Object.entries<ExportedFrame>(data.frames))
      frames.set(name, { ...frame, page });
  }
  return frames;
}

/** The untrimmed, upright picture, put together as a game would. */
export function cutOut({
  frame,
  rotated,
  spriteSourceSize: offset,
  sourceSize,
  page,
}: ExportedFrame): Pixels {
  const data = new Uint8Array(sourceSize.w * sourceSize.h * 4);
  for (let j = 0; j < frame.h; j++) {
    for (let i = 0; i < frame.w; i++) {
      const from = rotated
        ? (frame.y + i) * page.width + frame.x + frame.h - 1 - j
        : (frame.y + j) * page.width + frame.x + i;
      const to = (offset.y + j) * sourceSize.w + offset.x + i;
      for (let channel = 0; channel < 4; channel++) data[to * 4 + channel] = page.data[from * 4 + channel];
    }
  }
  return { width: sourceSize.w, height: sourceSize.h, data };
}

/** The PNG files below `folder`, by the frame names that importing it gives them. */
function sourcesByFrameName(folder: string): Map<string, string> {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\.png$/i.test(file),
  );
  return new Map(
    files.map((file) => {
      const name = file.replaceAll('\\', '/').slice(0, -'.png'.length);
      return [name.includes('/') ? name : `${basename(folder)}/${name}`, `${folder}/${file}`];
    }),
  );
}

/** What is wrong with a PixiJS export of a folder of PNG files: empty when every frame equals its source. */
export function faultsOfExport(jsonPath: string, folder: string): string[] {
  const frames = readFrames(jsonPath);
  const sources = sourcesByFrameName(folder);
  const faults = [...frames.keys()]
    .filter((name) => !sources.has(name))
    .map((name) => `${name}: no such source`);
  for (const [name, path] of sources) {
    const frame = frames.get(name);
    const fault = frame ? differenceOf(cutOut(frame), readPng(path)) : 'not exported';
    if (fault) faults.push(`${name}: ${fault}`);
  }
  return faults;
}
