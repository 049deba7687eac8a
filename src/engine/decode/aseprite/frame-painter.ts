import { counted, messageOf } from '../../../core/notice';
import { blendNormal, scale255 } from '../drawing/alpha-blend';
import { blankImage, type WordImage } from '../drawing/word-image';
import { drawImage } from '../drawing/draw-image';
import { checkImageSize, MAX_SOURCE_PIXELS } from '../image-limits';
import { inflateExactly } from '../bytes/inflate-exactly';
import type { AsepriteDocument, Cel, Frame, Layer } from './aseprite-document';
import { BLENDERS } from './blend-modes';
import { celImage, colorLookup, tilemapImage, type Tiles } from './cel-images';

const ORIGIN = { x: 0, y: 0 };
/** Linked cels let a small file ask for any amount of drawing. */
const MAX_DRAWN_PIXELS = 4 * MAX_SOURCE_PIXELS;

/** A cel, or a group that is composed on its own. */
interface Part {
  readonly index: number;
  readonly cel?: Cel;
  readonly parts: Part[];
}

function bottomFirst(a: Part, b: Part): number {
  const [liftA, liftB] = [a.cel?.zIndex ?? 0, b.cel?.zIndex ?? 0];
  return a.index + liftA - (b.index + liftB) || liftA - liftB;
}

/** Flattens the frames of a document, and adds to its warnings whatever it cannot draw. */
export class FramePainter {
  private readonly tiles = new Map<number, Tiles>();

  constructor(private readonly document: AsepriteDocument) {}

  paintAll(): WordImage[] {
    const plans = this.document.frames.map((frame) => this.plan(frame));
    let drawn = 0;
    for (const parts of plans) drawn += this.pixelsDrawn(parts);
    for (const { width, height, count } of this.document.tilesets.values()) drawn += width * height * count;
    if (drawn > MAX_DRAWN_PIXELS) {
      throw new Error(`its layers hold more than the limit of ${counted(MAX_DRAWN_PIXELS, 'pixel')}`);
    }
    return plans.map((parts, frame) => this.paint(parts, frame));
  }

  private plan(frame: Frame): Part[] {
    const { layers, composesGroups } = this.document;
    const top: Part[] = [];
    const groups = new Map<number, Part>();
    const add = (part: Part): void => {
      const parent = composesGroups ? layers[part.index].parent : undefined;
      if (parent !== undefined && !groups.has(parent)) {
        const group = { index: parent, parts: [] };
        groups.set(parent, group);
        add(group);
      }
      ((parent === undefined ? undefined : groups.get(parent)?.parts) ?? top).push(part);
    };
    for (const [index, cel] of frame.cels) {
      if (layers[index].shown && cel.content.width * cel.content.height > 0) add({ index, cel, parts: [] });
    }
    return top;
  }

  private pixelsDrawn(parts: readonly Part[]): number {
    const canvas = this.document.width * this.document.height;
    return parts.reduce((sum, { cel, parts: inner }) => {
      if (!cel) return sum + canvas + this.pixelsDrawn(inner);
      return sum + cel.content.width * cel.content.height + (cel.content.tiles ? canvas : 0);
    }, 0);
  }

  private paint(parts: readonly Part[], frame: number): WordImage {
    const canvas = blankImage(this.document);
    for (const { index, cel, parts: inner } of parts.toSorted(bottomFirst)) {
      const layer = this.document.layers[index];
      const image = cel ? this.imageOf(cel, layer, frame) : this.paint(inner, frame);
      if (!image) continue;
      const blend = BLENDERS.at(layer.blendMode);
      if (!blend) this.warn(layer, `has an unknown blend mode (${layer.blendMode}) and is drawn as Normal`);
      const at = cel && !cel.content.tiles ? cel : ORIGIN;
      drawImage(canvas, image, at, blend ?? blendNormal, scale255(cel?.opacity ?? 255, layer.opacity));
    }
    return canvas;
  }

  private imageOf(cel: Cel, layer: Layer, frame: number): WordImage | undefined {
    const { document } = this;
    const colorAt = colorLookup(document, document.frames[frame], layer);
    try {
      checkImageSize(cel.content);
      if (!cel.content.tiles) return celImage(cel.content, document.pixelBytes, colorAt);
      const tiles = this.tilesOf(layer.tileset ?? -1);
      if (tiles) return tilemapImage(cel, cel.content.tiles, tiles, document, colorAt);
    } catch (error) {
      throw new Error(`layer "${layer.name}" in frame ${frame + 1}: ${messageOf(error)}`, { cause: error });
    }
    this.warn(layer, 'is not drawn, because its tiles are not in the file');
    return undefined;
  }

  private tilesOf(id: number): Tiles | undefined {
    const tileset = this.document.tilesets.get(id);
    if (tileset && !this.tiles.has(id)) {
      const length = tileset.width * tileset.height * tileset.count * this.document.pixelBytes;
      this.tiles.set(id, { ...tileset, bytes: inflateExactly(tileset.compressed, length) });
    }
    return this.tiles.get(id);
  }

  private warn(layer: Layer, clause: string): void {
    this.document.warnings.add(`layer "${layer.name}" ${clause}`);
  }
}
