import { rectToScreen, type Viewport } from '../../core/canvas/viewport';
import { overlaps, rectOf, type Rect } from '../../core/geometry';
import type { Rgba } from '../../core/pixels/pixels';
import { checkerboard, cssColor, faded, palette } from '../canvas/paint/palette';
import type { Slices } from './slice-list';

/** In CSS pixels. */
const CHECKER = 6;
const HANDLE = 6;
const LABEL_HEIGHT = 13;
const SMALLEST_LABELLED = 36;

export interface SliceScene extends Slices {
  readonly artwork: OffscreenCanvas;
  readonly viewport: Viewport;
  readonly marquee: Rect | undefined;
}

function px(length: number): number {
  return Math.max(1, Math.round(length * devicePixelRatio));
}

function fill(
  context: OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D,
  rect: Rect,
  color: Rgba,
): void {
  context.fillStyle = cssColor(color);
  context.fillRect(rect.x, rect.y, rect.width, rect.height);
}

function outline(
  context: CanvasRenderingContext2D,
  { x, y, width, height }: Rect,
  color: Rgba,
  line: number,
): void {
  context.strokeStyle = cssColor(color);
  context.lineWidth = line;
  context.strokeRect(x + line / 2, y + line / 2, width - line, height - line);
}

function paintArtwork(
  context: CanvasRenderingContext2D,
  { artwork, viewport }: SliceScene,
  area: Rect,
): void {
  const pattern = checkerboard(palette.value, px(CHECKER));
  pattern?.setTransform({ e: area.x, f: area.y });
  context.fillStyle = pattern ?? '';
  context.fillRect(area.x, area.y, area.width, area.height);
  context.imageSmoothingEnabled = viewport.zoom < 1;
  context.drawImage(artwork, area.x, area.y, area.width, area.height);
}

function paintNumber(context: CanvasRenderingContext2D, box: Rect, index: number): void {
  if (Math.min(box.width, box.height) < px(SMALLEST_LABELLED)) return;
  const text = String(index);
  const width = Math.ceil(context.measureText(text).width) + px(6);
  fill(context, { x: box.x, y: box.y, width, height: px(LABEL_HEIGHT) }, palette.value.accent);
  context.fillStyle = cssColor(palette.value['on-accent']);
  context.fillText(text, box.x + px(3), box.y + px(10));
}

function paintHandles(context: CanvasRenderingContext2D, { x, y, width, height }: Rect): void {
  const side = px(HANDLE);
  for (const across of [x, x + width]) {
    for (const down of [y, y + height]) {
      const handle = { x: across - (side >> 1), y: down - (side >> 1), width: side, height: side };
      fill(context, handle, palette.value['on-accent']);
      outline(context, handle, palette.value.accent, px(1));
    }
  }
}

export function paintSlices(context: CanvasRenderingContext2D, scene: SliceScene): void {
  const { artwork, viewport, rects, selected, marquee } = scene;
  const { accent, font } = palette.value;
  const screen = rectOf(context.canvas);
  const area = rectToScreen(viewport, rectOf(artwork));
  const boxes = rects
    .map((rect, index) => ({ box: rectToScreen(viewport, rect), index, isSelected: selected.has(rect) }))
    .filter(({ box }) => overlaps(box, screen));

  // What no rectangle covers is dimmed, so that anything left out shows at once.
  fill(context, screen, palette.value['surface-sunken']);
  paintArtwork(context, scene, area);
  const dimmer = new OffscreenCanvas(screen.width, screen.height).getContext('2d');
  if (dimmer) {
    fill(dimmer, area, faded(palette.value['surface-sunken'], 0.55));
    for (const { box } of boxes) dimmer.clearRect(box.x, box.y, box.width, box.height);
    context.drawImage(dimmer.canvas, 0, 0);
  }

  context.font = `600 ${px(10)}px ${font}`;
  for (const { box, index, isSelected } of boxes) {
    if (isSelected) fill(context, box, faded(accent, 0.25));
    outline(context, box, accent, px(isSelected ? 2 : 1));
    paintNumber(context, box, index);
  }
  if (selected.size === 1) paintHandles(context, rectToScreen(viewport, [...selected][0]));
  if (marquee) outline(context, rectToScreen(viewport, marquee), palette.value.text, px(1));
}
