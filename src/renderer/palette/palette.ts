import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { Check } from 'lucide';
import { type Command, always } from '../commands/command';
import { isEnabled, runCommand } from '../commands/registry';
import { shortcutLabel } from '../commands/shortcuts';
import { Dialog } from '../controls/dialog';
import { icon } from '../controls/icon';
import type { List } from '../controls/list';
import { placedCommands, type PlacedCommand } from '../menus/menu-bar';
import { ShortcutSheet } from './shortcut-sheet';
import '../controls/list';

/** Every typed word must occur; a label that starts with the text comes first. */
function search(commands: readonly PlacedCommand[], text: string): PlacedCommand[] {
  const wanted = text.trim().toLowerCase();
  const rank = ({ command }: PlacedCommand): number => {
    const at = command.label.toLowerCase().indexOf(wanted);
    return at < 0 ? 2 : Math.min(at, 1);
  };
  return commands
    .filter(({ command, path }) => {
      const words = [...path, command.label].join(' ').toLowerCase();
      return wanted.split(/\s+/).every((word) => words.includes(word));
    })
    .sort((a, b) => rank(a) - rank(b));
}

@customElement('sp-palette')
export class Palette extends Dialog<Command> {
  static override styles = [
    Dialog.styles,
    css`
      :host {
        --dialog-width: 520px;
      }
      dialog {
        margin-top: 12vh;
      }
      #heading,
      .dialog-actions {
        display: none;
      }
      .dialog-body {
        padding: 0;
      }
      input {
        height: 44px;
        padding: 0 12px;
        border-width: 0 0 1px;
        border-radius: 0;
        background: none;
        font-size: var(--text-large);
      }
      input:focus-visible {
        outline: 0;
      }
      sp-list,
      .empty-state {
        height: 308px;
      }
    `,
  ];

  @state() private text = '';
  @state() private selected = 0;
  @query('sp-list') private list?: List;
  readonly #commands = placedCommands().filter(
    ({ command }) => isEnabled(command) && command.id !== 'view.palette',
  );

  #item({ command, path }: PlacedCommand): TemplateResult {
    const shortcut = command.shortcuts?.[0];
    return html`<span class="clip">${command.label}</span>
      ${command.checked?.() ? html`<span class="row" role="img" aria-label="on">${icon(Check, 14)}</span>` : nothing}
      <span class="hint clip grow">${path.join(' › ')}</span
      >${shortcut && html`<kbd>${shortcutLabel(shortcut)}</kbd>`}`;
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('dialog')?.setAttribute('closedby', 'any');
  }

  protected heading(): string {
    return 'Command palette';
  }

  protected body(): TemplateResult {
    const found = search(this.#commands, this.text);
    const type = (event: Event): void => {
      this.text = (event.target as HTMLInputElement).value;
      this.selected = 0;
    };
    const choose = (index: number, activated: boolean): void => {
      this.selected = index;
      if (activated) this.submit();
    };
    const list = html`<sp-list
      label="Commands"
      itemHeight="28"
      count=${found.length}
      selected=${this.selected}
      .renderItem=${(index: number): TemplateResult => this.#item(found[index])}
      .choose=${choose}
    ></sp-list>`;
    return html`<input
        aria-label="Command"
        placeholder="Type a command"
        autofocus
        @input=${type}
        @keydown=${(event: KeyboardEvent): void => this.list?.handleKey(event)}
      />${found.length > 0 ? list : html`<p class="empty-state">No command that applies now has these words.</p>`}`;
  }

  protected actions(): TemplateResult {
    return html``;
  }

  protected submit(): void {
    const chosen = search(this.#commands, this.text)[this.selected];
    if (chosen) this.close(chosen.command);
  }
}

async function showPalette(): Promise<void> {
  const command = await new Palette().show();
  if (command) runCommand(command);
}

export const PALETTE_COMMANDS: readonly Command[] = [
  {
    id: 'view.palette',
    label: 'Command Palette…',
    shortcuts: ['CmdOrCtrl+K'],
    enabled: always,
    run: showPalette,
  },
  {
    id: 'help.shortcuts',
    label: 'Keyboard Shortcuts',
    shortcuts: ['CmdOrCtrl+/', 'F1'],
    enabled: always,
    run: (): Promise<void> => new ShortcutSheet().show(),
  },
];
