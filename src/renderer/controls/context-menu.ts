import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { Check, ChevronRight } from 'lucide';
import type { Point } from '../../core/geometry';
import { SEPARATOR, type Command, type Menu } from '../commands/command';
import { isEnabled, runCommand, isMenu, resolveItems, type ResolvedItem } from '../commands/registry';
import { shortcutLabel } from '../commands/shortcuts';
import { focusedElement } from '../state/focus';
import { EditorElement } from './editor-element';
import { icon } from './icon';
import { placeWithinWindow } from './tooltip';

@customElement('sp-context-menu')
class ContextMenu extends EditorElement {
  static override styles = [
    EditorElement.styles,
    css`
      [role='menu'] {
        inset: auto;
        min-width: 184px;
        max-height: calc(100vh - 8px);
        margin: 0;
        padding: 4px;
        border: 1px solid var(--line);
        border-radius: var(--radius-large);
        outline: 0;
        background: var(--surface-raised);
        box-shadow: var(--shadow);
        color: var(--text);
      }
      button {
        display: flex;
        width: 100%;
        height: var(--row-height);
        padding: 0 8px 0 4px;
        border: 0;
        outline: 0;
        text-align: left;
      }
      button:focus,
      button[aria-expanded='true'] {
        background: var(--accent) !important;
        color: var(--on-accent);
        outline: 0;
      }
      button:focus kbd,
      button:disabled kbd {
        color: inherit;
      }
      kbd {
        margin-left: 16px;
      }
      .mark {
        display: flex;
        width: 16px;
      }
      hr {
        margin: 4px -4px;
        border: 0;
        border-top: 1px solid var(--line);
      }
    `,
  ];

  @query('[role=menu]') private menu!: HTMLElement;
  #submenu?: { menu: ContextMenu; opener: HTMLElement };

  constructor(
    private readonly items: readonly ResolvedItem[],
    private readonly finish: (command?: Command) => void,
    private readonly back?: () => void,
  ) {
    super();
  }

  /** `flipTo` is where the right edge goes when there is no room to the right of `at`. */
  async open(parent: ParentNode, at: Point, flipTo: number = at.x): Promise<void> {
    parent.append(this);
    await this.updateComplete;
    if (!this.isConnected) return;
    this.menu.showPopover();
    const { offsetWidth } = this.menu;
    placeWithinWindow(this.menu, {
      x: at.x + offsetWidth > innerWidth ? flipTo - offsetWidth : at.x,
      y: at.y,
    });
  }

  #buttons(): HTMLElement[] {
    return [...this.menu.querySelectorAll<HTMLElement>('button:enabled')];
  }

  override focus(): void {
    this.menu.focus();
  }

  #closeSubmenu(): void {
    this.#submenu?.opener.setAttribute('aria-expanded', 'false');
    this.#submenu?.menu.remove();
    this.#submenu = undefined;
  }

  async #enter(item: Command | Menu, opener: HTMLElement, takeFocus: boolean): Promise<void> {
    this.#closeSubmenu();
    opener.focus();
    if (!isMenu(item)) return;
    const menu = new ContextMenu(resolveItems(item.items), this.finish, () => {
      this.#closeSubmenu();
      opener.focus();
    });
    this.#submenu = { menu, opener };
    opener.setAttribute('aria-expanded', 'true');
    const { left, right, top } = opener.getBoundingClientRect();
    await menu.open(this.renderRoot, { x: right, y: top - 5 }, left);
    if (takeFocus) menu.#buttons()[0]?.focus();
  }

  #keyDown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key === 'Enter' || event.key === ' ') return;
    event.preventDefault();
    const buttons = this.#buttons();
    const at = buttons.findIndex((it) => it === focusedElement());
    const moves: Record<string, number> = {
      ArrowDown: at + 1,
      ArrowUp: Math.max(at, 0) - 1,
      Home: 0,
      End: -1,
    };
    if (event.key in moves) buttons.at(moves[event.key] % buttons.length)?.focus();
    else if (event.key === 'ArrowRight' && buttons[at]?.ariaHasPopup) buttons[at].click();
    else if (event.key === 'ArrowLeft') this.back?.();
    else if (event.key === 'Escape' && this.back) this.back();
    else if (event.key === 'Escape' || event.key === 'Tab') this.finish();
    else if (event.key.length === 1) {
      const starts = (it: HTMLElement): boolean =>
        it.ariaLabel?.[0].toLowerCase() === event.key.toLowerCase();
      (buttons.slice(at + 1).find(starts) ?? buttons.find(starts))?.focus();
    }
  }

  #item(item: ResolvedItem): TemplateResult {
    if (item === SEPARATOR) return html`<hr />`;
    const command = isMenu(item) ? undefined : item;
    const checked = command?.checked?.();
    const shortcut = command?.shortcuts?.[0];
    const enter = (event: Event, takeFocus: boolean): void =>
      void this.#enter(item, event.currentTarget as HTMLElement, takeFocus);
    return html`<button
      role=${checked === undefined ? 'menuitem' : 'menuitemcheckbox'}
      tabindex="-1"
      aria-label=${item.label}
      aria-checked=${checked ?? nothing}
      aria-haspopup=${command ? nothing : 'menu'}
      ?disabled=${command && !isEnabled(command)}
      @pointerenter=${(event: Event): void => enter(event, false)}
      @click=${(event: Event): void => (command ? this.finish(command) : enter(event, true))}
    >
      <span class="mark">${checked ? icon(Check, 14) : nothing}</span>
      <span class="grow">${item.label}</span>
      ${shortcut && html`<kbd>${shortcutLabel(shortcut)}</kbd>`} ${command ? nothing : icon(ChevronRight, 14)}
    </button>`;
  }

  override render(): TemplateResult {
    return html`<div role="menu" popover="manual" tabindex="-1" @keydown=${this.#keyDown}>
      ${this.items.map((item) => this.#item(item))}
    </div>`;
  }
}

/** Opens a menu at a point of the window. Its items are command ids, one-off commands, separators and submenus. */
export function showContextMenu(items: Menu['items'], at: Point): void {
  const opener = focusedElement();
  const closed = new AbortController();
  const finish = (command?: Command): void => {
    closed.abort();
    menu.remove();
    opener?.focus({ preventScroll: true });
    if (command) runCommand(command);
  };
  const menu = new ContextMenu(resolveItems(items), finish);
  const dismiss = (event: Event): void => {
    if (!event.composedPath().includes(menu)) finish();
  };
  for (const type of ['pointerdown', 'wheel']) {
    window.addEventListener(type, dismiss, { capture: true, signal: closed.signal });
  }
  window.addEventListener('blur', () => finish(), { signal: closed.signal });
  void menu.open(document.body, at).then(() => menu.focus());
}
