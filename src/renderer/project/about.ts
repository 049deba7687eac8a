import { ask } from '../controls/ask';
import { shell } from '../bridge/shell';

export async function showAbout(): Promise<void> {
  const { version, electronVersion } = await shell.call('about');
  await ask({
    heading: `Spritey ${version}`,
    text: 'A sprite-sheet editor and packer that checks every export against its sources.',
    details: [
      `Built on Electron ${electronVersion}.`,
      'Free software under the MIT license. It includes libvips, under the LGPL, and other libraries: see THIRD-PARTY-NOTICES.md in its resources folder.',
    ],
    choices: ['Close'],
    cancel: false,
  });
}
