/** What the Animation panel does with keys itself, and so is in no command. */
export const ANIMATION_KEYS = [
  ['Play or pause', 'Space'],
  ['Accept a suggestion', 'Enter'],
  ['Move a frame', 'Alt+Arrow keys'],
  ['Delete an animation or a frame', 'Delete'],
] as const;
