/** A little text that outlives a reload. A browser may have no room for it, or forbid it. */

import { Problem } from "../engine/problem";

const PREFIX = "tumbledown.";

/** Returns what was kept under `key`, if anything can be read. */
export function recall(key: string): string | undefined {
  try {
    return localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Keeps `text` under `key`, or forgets the key. Returns the problem to show if it cannot. */
export function remember(key: string, text: string | undefined): Problem | undefined {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return undefined;
  } catch {
    return new Problem(
      "storage is full or blocked, so this could not be kept",
      "allow this site to keep data, or make room on your device",
    );
  }
}

let hasAsked = false;

/** Asks the browser, once, not to clear what is kept when it runs short of room. It may say no. */
export function askToPersist(): void {
  // A page that is not served securely has no one to ask.
  if (!hasAsked && "storage" in navigator) navigator.storage.persist().catch(() => undefined);
  hasAsked = true;
}
