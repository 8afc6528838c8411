/**
 * Lets Back close a dialog box and leave the page behind it as it is.
 *
 * A box adds a spare entry to the history. Going back over that would race with whatever the box
 * has just changed, so it stays: the next step takes its place, and Back and Forward pass over it.
 */

const SPARE = "spare";

const closers = new Set<() => void>();
let here = whereabouts();

function whereabouts() {
  return { href: location.href, isSpare: history.state === SPARE };
}

addEventListener("popstate", () => {
  const left = here;
  here = whereabouts();
  if (closers.size > 0) for (const close of closers) close();
  else if (left.href === here.href && left.isSpare) history.back();
  else if (left.href === here.href && here.isSpare) history.forward();
});

/** Has Back call `close`, until the function that this returns is called. */
export function closeOnBack(close: () => void): () => void {
  if (history.state !== SPARE) history.pushState(SPARE, "");
  here = whereabouts();
  closers.add(close);
  return () => closers.delete(close);
}

/** Puts `url` in the address bar. Back stops at the one before only if this is a `step`. */
export function record(url: string, step: boolean): void {
  if (!step) history.replaceState(history.state, "", url);
  else history[history.state === SPARE ? "replaceState" : "pushState"](null, "", url);
  here = whereabouts();
}
