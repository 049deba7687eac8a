import { ANIMATION_COMMANDS } from './animation/animation-commands';
import { App } from './app/app';
import { EDIT_COMMANDS, THEME_COMMANDS } from './app/edit-commands';
import { shell } from './bridge/shell';
import { CANVAS_COMMANDS } from './canvas/menus';
import { setUpNativeMenus } from './commands/native-menus';
import { registerCommands, runCommand } from './commands/registry';
import { setUpShortcuts } from './commands/shortcuts';
import { EXPORT_COMMANDS } from './export/export-commands';
import { changeExporter } from './export/export-on-change';
import { PALETTE_COMMANDS } from './palette/palette-commands';
import { PANEL_COMMANDS } from './panels/panel-state';
import { PROJECT_COMMANDS } from './project/project-commands';
import { setUpProject } from './project/set-up-project';
import { offerToGrowSheet, SHEET_COMMANDS } from './sheet/sheet-commands';
import { SOURCE_COMMANDS } from './sources/source-commands';
import { SPRITE_COMMANDS } from './sprites/sprite-commands';
import { trackFocus } from './state/focus';
import { setUpPreferences } from './state/preferences';
import { settler } from './state/settler';

const startup = await shell.call('startup');
setUpPreferences(startup.preferences);
trackFocus();
settler.start();
changeExporter.start();

offerToGrowSheet();

registerCommands(SHEET_COMMANDS);
registerCommands(PROJECT_COMMANDS);
registerCommands(SPRITE_COMMANDS);
registerCommands(EXPORT_COMMANDS);
registerCommands(EDIT_COMMANDS);
registerCommands(SOURCE_COMMANDS);
registerCommands(ANIMATION_COMMANDS);
registerCommands(CANVAS_COMMANDS);
registerCommands(PANEL_COMMANDS);
registerCommands(PALETTE_COMMANDS);
registerCommands(THEME_COMMANDS);

setUpShortcuts();
setUpNativeMenus();
document.body.append(new App());
setUpProject(startup);
if (startup.command) runCommand(startup.command);
