import { FolderOpen, Images, Save } from 'lucide';
import { shell } from '../bridge/shell';
import { always, type Command } from '../commands/command';
import { showAbout } from './about';
import { closeAfterAsking } from './close-project';
import { save, saveAs } from './save-project';

async function pickProject(): Promise<void> {
  const [path] = await shell.call('pick', { kind: 'open-project' });
  if (path) await shell.call('open', { kind: 'project', path });
}

export const PROJECT_COMMANDS: readonly Command[] = [
  {
    id: 'file.open',
    label: 'Open…',
    icon: FolderOpen,
    shortcuts: ['CmdOrCtrl+O'],
    enabled: always,
    run: pickProject,
  },
  {
    id: 'file.save',
    label: 'Save',
    icon: Save,
    shortcuts: ['CmdOrCtrl+S'],
    run: async () => void (await save()),
  },
  {
    id: 'file.save-as',
    label: 'Save As…',
    shortcuts: ['CmdOrCtrl+Shift+S'],
    run: async () => void (await saveAs()),
  },
  {
    id: 'file.close',
    label: 'Close',
    shortcuts: ['CmdOrCtrl+W'],
    enabled: always,
    run: () => closeAfterAsking('closeSheet'),
  },
  {
    id: 'help.sample',
    label: 'Open Sample',
    icon: Images,
    enabled: always,
    run: () => shell.call('open', { kind: 'sample' }),
  },
  { id: 'help.about', label: 'About Spritey', enabled: always, run: showAbout },
];
