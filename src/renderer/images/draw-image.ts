import { LRUCache } from 'lru-cache';
import type { Point } from '../../core/geometry';
import type { Pixels } from '../../core/pixels/pixels';
import type { ImageFacts } from '../../core/sources/source-table';
import { imageDataOf, pixelCache } from './pixel-cache';

const canvases = new LRUCache<Pixels, OffscreenCanvas>({ max: 256 });

/** An image's kept pixels as something that `drawImage` takes; undefined until they arrive. */
export function drawableOf(image: ImageFacts): OffscreenCanvas | undefined {
  const pixels = pixelCache.get(image.hash);
  if (!pixels) return undefined;
  let canvas = canvases.get(pixels);
  if (!canvas) {
    canvas = new OffscreenCanvas(pixels.width, pixels.height);
    canvas.getContext('2d')?.putImageData(imageDataOf(pixels), 0, 0);
    canvases.set(pixels, canvas);
  }
  return canvas;
}

/** The scale at which `size` fits `room`: a whole number when it enlarges, so that pixels stay square. */
export function crispScale(
  size: { width: number; height: number },
  room: { width: number; height: number },
): number {
  const scale = Math.min(room.width / size.width, room.height / size.height);
  return scale >= 1 ? Math.floor(scale) : scale;
}

/** Draws an image's kept pixels, once they have arrived, centred in a square. */
export function drawThumbnail(
  context: CanvasRenderingContext2D,
  image: ImageFacts,
  corner: Point,
  side: number,
): void {
  const drawable = drawableOf(image);
  if (!drawable) return;
  const scale = crispScale(drawable, { width: side, height: side });
  const width = Math.max(1, Math.round(drawable.width * scale));
  const height = Math.max(1, Math.round(drawable.height * scale));
  context.imageSmoothingEnabled = scale < 1;
  context.imageSmoothingQuality = 'medium';
  context.drawImage(
    drawable,
    corner.x + ((side - width) >> 1),
    corner.y + ((side - height) >> 1),
    width,
    height,
  );
}
