import { signal } from '@preact/signals-core';
import * as viewports from '../../core/canvas/viewport';
import type { Viewport } from '../../core/canvas/viewport';
import { centreOf, type Point, type Rect, type Size } from '../../core/geometry';

/** In CSS pixels. */
const MARGIN = 16;
const MOST_FIT_ZOOM = 12;

/** What part of an image a preview shows. Screen lengths are device pixels. */
export class ImageView {
  readonly screen = signal<Size>({ width: 1, height: 1 });
  /** Until the user chooses one, the whole image is shown. */
  readonly #chosen = signal<Viewport | undefined>(undefined);
  readonly #whole: Rect;

  constructor({ width, height }: Size) {
    this.#whole = { x: 0, y: 0, width, height };
  }

  get viewport(): Viewport {
    if (this.#chosen.value) return this.#chosen.value;
    const screen = this.screen.value;
    const room = (side: keyof Size): number =>
      (screen[side] - 2 * MARGIN * devicePixelRatio) / this.#whole[side];
    const exact = Math.min(room('width'), room('height'), MOST_FIT_ZOOM * devicePixelRatio);
    // Room to work in counts for more than even pixels, until there is plenty of it.
    const step = exact >= 4 ? 1 : 0.25;
    const zoom = exact < 1 ? exact : Math.floor(exact / step) * step;
    return viewports.zoomedAbout(zoom, centreOf(this.#whole), centreOf(screen));
  }

  fit(): void {
    this.#chosen.value = undefined;
  }

  panBy(by: Point): void {
    this.#choose(viewports.panned(this.viewport, by));
  }

  zoomTo(zoom: number, at: Point = centreOf(this.screen.value), held?: Point): void {
    this.#choose(viewports.zoomedAbout(zoom, held ?? viewports.toSheet(this.viewport, at), at));
  }

  step(direction: 1 | -1): void {
    this.zoomTo(viewports.steppedZoom(this.viewport.zoom, direction));
  }

  /** Plus and minus zoom, and 0 shows the whole image. False for any other key. */
  takeZoomKey(key: string): boolean {
    if (key === '+' || key === '=' || key === '-') this.step(key === '-' ? -1 : 1);
    else if (key === '0') this.fit();
    else return false;
    return true;
  }

  /** Takes the size of what it is shown on, in CSS pixels. */
  resize(size: Size): void {
    const [width, height] = [size.width, size.height].map((side) =>
      Math.max(1, Math.round(side * devicePixelRatio)),
    );
    this.screen.value = { width, height };
  }

  reveal(area: Rect): void {
    const { viewport } = this;
    const next = viewports.revealing(viewport, area, this.screen.value, MARGIN * devicePixelRatio);
    if (next !== viewport) this.#choose(next);
  }

  #choose(viewport: Viewport): void {
    this.#chosen.value = viewports.keptInSight(
      viewport,
      this.#whole,
      this.screen.value,
      4 * MARGIN * devicePixelRatio,
    );
  }
}
