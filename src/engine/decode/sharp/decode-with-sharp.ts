import type { Metadata, Sharp, SharpOptions } from 'sharp';
import { scaledSize } from '../../../core/export/scales';
import { counted, messageOf } from '../../../core/notice';
import { browserDelay, wholeFileAnimation, type DecodedFrame, type DecodedSource } from '../decoded-source';
import { checkImageSize } from '../image-limits';
import type { SourceType } from '../image-type';
import { loadSharp } from './load-sharp';
import { svgWarnings } from './svg-warnings';

async function explainingFailure<T>(type: SourceType, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    const detail = messageOf(error)
      .split('\n')[0]
      .replace(/^Input buffer (has corrupt header: ?)?/, '')
      .replace(/^(\w*(load|[Vv]ips|2)\w*: )+/, '')
      .trim();
    throw new Error(`its ${type} data is damaged or cut short${detail ? ` (${detail})` : ''}`, {
      cause: error,
    });
  }
}

async function readFrames(type: SourceType, image: Sharp, count: number): Promise<DecodedFrame[]> {
  const raw = image.toColorspace('srgb').ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const { data, info } = await explainingFailure(type, raw);
  const length = data.length / count;
  return Array.from({ length: count }, (_, index) => ({
    key: count > 1 ? String(index) : '',
    width: info.width,
    height: info.height / count,
    data: new Uint8Array(data.buffer, data.byteOffset + index * length, length),
  }));
}

function delaysOf(header: Metadata, count: number): number[] {
  return Array.from({ length: count }, (_, index) => browserDelay(header.delay?.[index] ?? 0));
}

export async function decodeWithSharp(
  bytes: Uint8Array,
  type: SourceType,
  scale: number,
): Promise<DecodedSource> {
  const sharp = await loadSharp();
  const open = (options: SharpOptions = {}): Sharp => sharp(bytes, { limitInputPixels: false, ...options });
  const header = await explainingFailure(type, open().metadata());

  if (type === 'SVG') {
    const size = scaledSize(header, scale);
    checkImageSize(size);
    // Resizing makes sharp draw the shapes at the new size; no pixels are resampled.
    const image = scale === 1 ? open() : open().resize({ ...size, fit: 'fill' });
    return { frames: await readFrames(type, image, 1), warnings: svgWarnings(bytes) };
  }

  const pages = header.pages ?? 1;
  if (pages > 1 && (type === 'GIF' || type === 'WebP')) {
    checkImageSize(header, pages);
    const frames = await readFrames(type, open({ animated: true, ignoreIcc: true }), pages);
    return { frames, animations: [wholeFileAnimation(delaysOf(header, pages), header.loop === 0)] };
  }

  checkImageSize(header);
  // Inks mean nothing without their profile; every other colour is taken as stored.
  const frames = await readFrames(type, open({ autoOrient: true, ignoreIcc: header.space !== 'cmyk' }), 1);
  return { frames, warnings: pages > 1 ? [`only the first of its ${counted(pages, 'image')} is used`] : [] };
}
