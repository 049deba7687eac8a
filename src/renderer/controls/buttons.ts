import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { IconNode } from 'lucide';
import { commandById, isEnabled, runCommand } from '../commands/registry';
import { shortcutLabel } from '../commands/shortcuts';
import { icon } from './icon';

export type ButtonLook = 'plain' | 'primary' | 'quiet' | 'link' | 'icon-only';

export interface ButtonOptions {
  readonly label: string;
  readonly icon?: IconNode;
  readonly look?: ButtonLook;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly shortcut?: string;
  readonly onClick: (event: MouseEvent) => void;
}

/** An icon-only button has its label as its name and its tooltip. */
export function button({ label, look = 'plain', shortcut, ...options }: ButtonOptions): TemplateResult {
  const iconOnly = look === 'icon-only';
  return html`<button
    type="button"
    class=${look}
    aria-label=${iconOnly ? label : nothing}
    aria-pressed=${options.pressed ?? nothing}
    data-tip=${iconOnly || shortcut ? label : nothing}
    data-keys=${shortcut ? shortcutLabel(shortcut) : nothing}
    ?disabled=${options.disabled}
    @click=${options.onClick}
  >
    ${options.icon && look !== 'link' ? icon(options.icon) : nothing}${iconOnly ? nothing : label}
  </button>`;
}

export function commandButton(id: string, look: ButtonLook = 'plain', label?: string): TemplateResult {
  const command = commandById(id);
  return button({
    label: label ?? command.label,
    icon: command.icon,
    look,
    disabled: !isEnabled(command),
    pressed: command.checked?.(),
    shortcut: command.shortcuts?.[0],
    onClick: (): void => runCommand(command),
  });
}

export function checkbox(
  label: string,
  checked: boolean,
  onChange: (checked: boolean) => void,
  { disabled = false, tip }: { disabled?: boolean; tip?: string } = {},
): TemplateResult {
  const change = (event: Event): void => onChange((event.target as HTMLInputElement).checked);
  return html`<label class="check" data-tip=${tip ?? nothing}>
    <input type="checkbox" .checked=${live(checked)} ?disabled=${disabled} @change=${change} />${label}
  </label>`;
}

export function commandCheckbox(id: string, tip?: string): TemplateResult {
  const command = commandById(id);
  const disabled = !isEnabled(command);
  return checkbox(command.label, command.checked?.() ?? false, () => runCommand(command), { disabled, tip });
}
