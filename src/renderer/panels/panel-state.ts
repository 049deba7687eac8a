import type { Command } from '../commands/command';
import { preference } from '../state/preferences';

export const PANELS = { animation: 'Animation', problems: 'Problems', history: 'History' } as const;
export type PanelId = keyof typeof PANELS;

export const panelState = {
  open: preference<boolean>('panel.open', false),
  current: preference<PanelId>('panel.current', 'animation'),
};

export function showPanel(id: PanelId): void {
  panelState.current.value = id;
  panelState.open.value = true;
}

function isShown(id: PanelId): boolean {
  return panelState.open.value && panelState.current.value === id;
}

export const PANEL_COMMANDS: readonly Command[] = (Object.keys(PANELS) as PanelId[]).map((id, index) => ({
  id: `panel.${id}`,
  label: `${PANELS[id]} Panel`,
  shortcuts: [`CmdOrCtrl+Alt+${index + 1}`],
  checked: (): boolean => isShown(id),
  run: (): void => (isShown(id) ? void (panelState.open.value = false) : showPanel(id)),
}));
