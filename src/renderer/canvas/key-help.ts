/** What the canvas does with keys and the pointer itself, and so is in no command. */
export const CANVAS_KEYS = [
  ['Nudge', 'Arrow keys'],
  ['Nudge by 10 px', 'Shift+Arrow keys'],
  ['Select a neighbor', 'Alt+Arrow keys'],
  ['Add a neighbor', 'Alt+Shift+Arrow keys'],
  ['Add to the selection', 'CmdOrCtrl+click'],
  ['Pan by keys', 'CmdOrCtrl+Arrow keys'],
  ['Pan', 'Space+drag'],
  ['Drag along one axis', 'Shift+drag'],
  ['Drag without snapping', 'CmdOrCtrl+drag'],
  ['Cancel a drag', 'Escape'],
] as const;
