/**
 * Wraps a function for `evaluate` in the main process, so that it waits for a turn of the event loop.
 * The inspector interrupts whatever script is running, as no user can: a menu that is closed from inside
 * its own `popup()` aborts Electron. Whatever acts on a window or a menu goes through this.
 */
export function inOwnTurn<Args extends unknown[], Result>(
  action: (...args: Args) => Result,
): (...args: Args) => Promise<Awaited<Result>> {
  // Playwright sends a function's text, so a closure over `action` would arrive without it.
  return new Function(
    `return async (...args) => { await new Promise(setImmediate); return (${action})(...args); }`,
  )();
}
