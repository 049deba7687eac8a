import { App } from './app/app';
import { EDIT_COMMANDS, THEME_COMMANDS } from './app/edit-commands';
import { shell } from './bridge/shell';
import { setUpNativeMenus } from './commands/native-menus';
import { registerCommands, runCommand } from './commands/registry';
import { setUpShortcuts } from './commands/shortcuts';
import { trackFocus } from './state/focus';
import { setUpPreferences } from './state/preferences';
import { settler } from './state/settler';

const startup = await shell.call('startup');
setUpPreferences(startup.preferences);
trackFocus();
settler.start();

registerCommands([...EDIT_COMMANDS, ...THEME_COMMANDS]);

setUpShortcuts();
setUpNativeMenus();
document.body.append(new App());
if (startup.command) runCommand(startup.command);
