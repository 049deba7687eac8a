import { batch, signal } from '@preact/signals-core';
import { type Viewport, toScreen } from '../../core/canvas/viewport';
import { centreOf, contains, type Point, type Rect, type Size } from '../../core/geometry';
import type { Spot } from '../../core/ipc/project-view';
import { view } from '../state/view';
import { extent, pageSize, scene } from './scene';
import * as viewports from '../../core/canvas/viewport';

/** The canvas in device pixels. `scale` is how many of them make a CSS pixel. */
export interface Screen extends Size {
  readonly scale: number;
}

const MARGIN = 24;
const MOST_FIRST_ZOOM = 4;
const MOST_FIT_ZOOM = 16;

/** What part of the page the canvas shows. */
class Camera {
  readonly screen = signal<Screen>({ width: 0, height: 0, scale: 1 });
  readonly #viewport = signal<Viewport>({ x: 0, y: 0, zoom: 1 });
  /** Until the user chooses a view, it follows the sheet and the size of the window. */
  isAutomatic = true;
  /** A view to go back to, once the canvas has its size. */
  readonly wantedSpot = signal<Spot | undefined>(undefined);

  /** The view that the user chose, if any. */
  get spot(): Spot | undefined {
    const [wanted, viewport] = [this.wantedSpot.value, this.viewport];
    if (wanted ?? this.isAutomatic) return wanted;
    return { ...viewports.toSheet(viewport, centreOf(this.screen.value)), zoom: viewport.zoom };
  }

  get viewport(): Viewport {
    return this.#viewport.value;
  }

  get visibleArea(): Rect {
    return viewports.visibleArea(this.viewport, this.screen.value);
  }

  /** CSS pixels as whole device pixels. */
  px(length: number): number {
    return Math.max(1, Math.round(length * this.screen.value.scale));
  }

  /** CSS pixels as a length on the sheet. */
  onSheet(length: number): number {
    return this.px(length) / this.viewport.zoom;
  }

  shows(area: Rect): boolean {
    return contains(this.visibleArea, area);
  }

  panBy(by: Point): void {
    this.#choose(viewports.panned(this.viewport, by));
  }

  /** `held` is the point of the sheet that goes to `at`: by default the one that is there now. */
  zoomTo(zoom: number, at: Point = centreOf(this.screen.value), held?: Point): void {
    this.#choose(viewports.zoomedAbout(zoom, held ?? viewports.toSheet(this.viewport, at), at));
  }

  fit(area: Rect): void {
    this.#choose(viewports.fitted(area, this.screen.value, this.px(MARGIN), this.px(MOST_FIT_ZOOM)));
  }

  reveal(area: Rect): void {
    const next = viewports.revealing(this.viewport, area, this.screen.value, this.px(2 * MARGIN));
    if (next !== this.viewport) this.#choose(next);
  }

  showFirstView(): void {
    const { bounds } = scene.value;
    this.isAutomatic = true;
    this.#set(
      viewports.firstView(
        pageSize.value,
        bounds,
        this.screen.value,
        this.px(MARGIN),
        this.px(MOST_FIRST_ZOOM),
      ),
    );
  }

  #choose(viewport: Viewport): void {
    this.isAutomatic = false;
    this.#set(viewports.keptInSight(viewport, extent.value, this.screen.value, this.px(2 * MARGIN)));
  }

  #set(viewport: Viewport): void {
    batch(() => {
      this.#viewport.value = viewport;
      view.zoom.value = viewport.zoom;
    });
  }
}

export const camera = new Camera();

/** A point of the window in the canvas's device pixels. The canvas itself is drawn at whole ones. */
export function screenPointOf(surface: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = surface.getBoundingClientRect();
  const scale = devicePixelRatio;
  return { x: clientX * scale - Math.round(left * scale), y: clientY * scale - Math.round(top * scale) };
}

/** Where in the window a point of the sheet is shown. */
export function clientPointOf(surface: Element, point: Point): Point {
  const { left, top } = surface.getBoundingClientRect();
  const scale = devicePixelRatio;
  const { x, y } = toScreen(camera.viewport, point);
  return { x: (x + Math.round(left * scale)) / scale, y: (y + Math.round(top * scale)) / scale };
}
