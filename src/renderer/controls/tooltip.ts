import { css, html, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { clamp, type Point } from '../../core/geometry';
import { EditorElement } from './editor-element';

const DELAY_MS = 500;

/** Shows the `data-tip` and `data-keys` of whatever the pointer rests on or the keyboard reaches. */
@customElement('sp-tooltip')
export class Tooltip extends EditorElement {
  static override styles = [
    EditorElement.styles,
    css`
      div {
        inset: auto;
        max-width: 320px;
        margin: 0;
        padding: 4px 8px;
        border: 1px solid var(--line);
        border-radius: var(--radius);
        background: var(--surface-raised);
        box-shadow: var(--shadow);
        color: var(--text);
        overflow-wrap: anywhere;
        pointer-events: none;
      }
      kbd:not(:empty) {
        margin-left: 8px;
      }
    `,
  ];

  @state() private shownFor?: HTMLElement;
  @query('div') private bubble!: HTMLElement;
  #target?: HTMLElement;
  #timer?: number;

  constructor() {
    super();
    const follow = (event: Event): void =>
      this.#aimAt(
        event.composedPath().find((it): it is HTMLElement => it instanceof HTMLElement && !!it.dataset.tip),
      );
    window.addEventListener('pointermove', follow, true);
    window.addEventListener('keyup', (event) => event.key === 'Tab' && follow(event), true);
    for (const type of ['pointerdown', 'keydown', 'wheel'])
      window.addEventListener(type, () => this.#hide(), true);
    document.addEventListener('pointerleave', () => this.#aimAt(undefined));
  }

  #hide(): void {
    clearTimeout(this.#timer);
    this.shownFor = undefined;
  }

  #aimAt(target: HTMLElement | undefined): void {
    if (target === this.#target) return;
    this.#target = target;
    this.#hide();
    if (target) this.#timer = window.setTimeout(() => (this.shownFor = target), DELAY_MS);
  }

  protected override updated(): void {
    const box = this.shownFor?.isConnected ? this.shownFor.getBoundingClientRect() : undefined;
    this.bubble.togglePopover(box !== undefined);
    if (!box) return;
    const { offsetWidth, offsetHeight } = this.bubble;
    const y = box.bottom + offsetHeight + 8 > innerHeight ? box.top - offsetHeight - 4 : box.bottom + 4;
    placeWithinWindow(this.bubble, { x: box.left + (box.width - offsetWidth) / 2, y });
  }

  override render(): TemplateResult {
    const { tip, keys } = this.shownFor?.dataset ?? {};
    return html`<div role="tooltip" popover="manual">${tip}<kbd>${keys}</kbd></div>`;
  }
}

const MARGIN = 4;

/** Puts a fixed element's corner at `at`, or as near as the window allows. */
export function placeWithinWindow(element: HTMLElement, at: Point): void {
  element.style.left = `${clamp(at.x, MARGIN, innerWidth - element.offsetWidth - MARGIN)}px`;
  element.style.top = `${clamp(at.y, MARGIN, innerHeight - element.offsetHeight - MARGIN)}px`;
}
