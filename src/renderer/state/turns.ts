/** A window that is not on the screen may get no frames. */
const LONGEST_FRAME_MS = 50;

/** Ends the present task, so that input and painting can have their turn. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

export async function afterNextPaint(): Promise<void> {
  await new Promise((resolve) => {
    requestAnimationFrame(resolve);
    setTimeout(resolve, LONGEST_FRAME_MS);
  });
  await nextTurn();
}
