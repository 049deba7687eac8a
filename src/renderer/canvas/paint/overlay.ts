import { MarkRaster } from '../../../core/canvas/mark-raster';
import { rectToScreen, toScreen } from '../../../core/canvas/viewport';
import { rectBetween, type Rect, type Size } from '../../../core/geometry';
import { camera } from '../camera';
import { feedback } from '../feedback';
import { HANDLE_SIDE, shownHandles } from '../gestures/resizing';
import { options } from '../options';
import { leadOf, scene } from '../scene';
import { placeBadges } from './badges';
import { paintBoxes } from './boxes';
import { locator, type Locate } from './marked-pieces';
import { cssColor, faded, palette } from './palette';

/** In CSS pixels. A sprite that is smaller on the screen than this goes without its name. */
const ROOM_FOR_NAME = { width: 40, height: 24 };
const NAME_HEIGHT = 14;

function box(
  context: CanvasRenderingContext2D,
  { x, y, width, height }: Rect,
  fill: string,
  edge: string,
): void {
  const line = camera.px(1);
  Object.assign(context, { fillStyle: fill, strokeStyle: edge, lineWidth: line });
  context.fillRect(x, y, width, height);
  context.strokeRect(x + line / 2, y + line / 2, width - line, height - line);
}

/** The end of a name tells it from its neighbours, so the start is what is cut. */
function shortened(
  context: CanvasRenderingContext2D,
  name: string,
  room: number,
): [text: string, width: number] {
  const letters = [...name];
  let text = name;
  let { width } = context.measureText(text);
  for (let kept = Math.floor((letters.length * room) / width) - 1; width > room && kept > 0; kept--) {
    text = `…${letters.slice(-kept).join('')}`;
    width = context.measureText(text).width;
  }
  return [text, Math.min(room, Math.ceil(width))];
}

function paintNames(context: CanvasRenderingContext2D, locate: Locate): void {
  const colors = palette.value;
  const [plate, text] = [cssColor(faded(colors['surface-raised'], 0.88)), cssColor(colors.text)];
  const [height, inset] = [camera.px(NAME_HEIGHT), camera.px(3)];
  const least = { width: camera.px(ROOM_FOR_NAME.width), height: camera.px(ROOM_FOR_NAME.height) };
  Object.assign(context, { font: `${camera.px(10)}px ${colors.font}`, textBaseline: 'middle' });
  for (const piece of scene.value.within(camera.visibleArea)) {
    const rect = locate(piece);
    if (rect.width < least.width || rect.height < least.height) continue;
    const [name, width] = shortened(context, leadOf(piece).sprite.subclass, rect.width - 2 * inset);
    const top = rect.y + rect.height - height;
    context.fillStyle = plate;
    context.fillRect(rect.x, top, width + 2 * inset, height);
    context.fillStyle = text;
    context.fillText(name, rect.x + inset, top + height / 2, width);
  }
}

function paintGesture(context: CanvasRenderingContext2D): void {
  const colors = palette.value;
  const { viewport } = camera;
  const marquee = feedback.marquee.value;
  if (marquee)
    box(
      context,
      rectToScreen(viewport, marquee.area),
      cssColor(faded(colors.accent, 0.14)),
      cssColor(colors.accent),
    );
  const [line, overshoot] = [camera.px(1), camera.px(8)];
  context.fillStyle = cssColor(colors.guide);
  for (const { from, to } of feedback.guides.value) {
    const { x, y, width, height } = rectBetween(toScreen(viewport, from), toScreen(viewport, to));
    if (from.x === to.x) context.fillRect(x, y - overshoot, line, height + 2 * overshoot);
    else context.fillRect(x - overshoot, y, width + 2 * overshoot, line);
  }
}

function paintHandles(context: CanvasRenderingContext2D): void {
  const colors = palette.value;
  const side = camera.px(HANDLE_SIDE);
  for (const [, { x, y }] of shownHandles()) {
    const rect = { x: Math.round(x - side / 2), y: Math.round(y - side / 2), width: side, height: side };
    box(context, rect, cssColor(colors['surface-raised']), cssColor(colors['line-strong']));
  }
}

/** All that is drawn over the artwork, which can change without the artwork being painted again. */
export class OverlayPainter {
  #surface?: { readonly raster: MarkRaster; readonly image: ImageData };

  paint(context: CanvasRenderingContext2D): void {
    const { raster, image } = this.#surfaceFor(context.canvas);
    const locate = locator();
    raster.clear();
    paintBoxes(raster, locate);
    const badges = placeBadges(raster, locate);
    const { drawn } = raster;
    context.clearRect(0, 0, image.width, image.height);
    if (drawn) context.putImageData(image, 0, 0, drawn.x, drawn.y, drawn.width, drawn.height);
    if (options.names.value) paintNames(context, locate);
    for (const badge of badges) context.drawImage(badge.image, badge.x, badge.y);
    paintHandles(context);
    paintGesture(context);
  }

  #surfaceFor({ width, height }: Size): { readonly raster: MarkRaster; readonly image: ImageData } {
    if (this.#surface?.image.width !== width || this.#surface.image.height !== height) {
      const raster = new MarkRaster({ width, height });
      this.#surface = {
        raster,
        image: new ImageData(new Uint8ClampedArray(raster.words.buffer), width, height),
      };
    }
    return this.#surface;
  }
}
