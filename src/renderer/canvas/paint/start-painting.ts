import { camera } from '../camera';
import { ContentPainter } from './content';
import { Layer } from './layer';
import { OverlayPainter } from './overlay';

/** Keeps the surface's two canvases painted, at one canvas pixel for each device pixel. */
export function startPainting(surface: HTMLElement, stop: AbortSignal): void {
  const [below, above] = [...surface.querySelectorAll('canvas')].map((canvas, index) =>
    canvas.getContext('2d', { alpha: index > 0 }),
  );
  if (!below || !above) throw new Error('The canvas cannot be drawn on.');
  const [content, overlay] = [new ContentPainter(), new OverlayPainter()];
  const layers = [
    new Layer(below, (context) => {
      const wantsMore = content.paint(context);
      const isBusy = String(!content.isComplete);
      if (surface.ariaBusy !== isBusy) surface.ariaBusy = isBusy;
      return wantsMore;
    }),
    new Layer(above, (context) => overlay.paint(context)),
  ];
  const observer = new ResizeObserver(([{ devicePixelContentBoxSize }]) => {
    const [{ inlineSize, blockSize }] = devicePixelContentBoxSize;
    camera.screen.value = { width: inlineSize, height: blockSize, scale: devicePixelRatio };
    // The next frame would be too late: this one would show the old picture stretched.
    for (const layer of layers) layer.paintNow();
  });
  observer.observe(below.canvas, { box: 'device-pixel-content-box' });
  stop.addEventListener('abort', () => {
    observer.disconnect();
    for (const layer of layers) layer.stop();
    content.forget();
  });
}
