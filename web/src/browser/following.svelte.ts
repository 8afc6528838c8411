/** The settings that follow the user from page to page, and those that wait on a page for them. */

import { type Flags, link } from "./address.svelte";
import { inUse, isCarried } from "./carried";
import { recall, remember } from "./store";

/** The flags of each thing that follows the user. A file goes with the flag that names it. */
const BELONGINGS = {
  systems: ["strategy", "set"],
  table: ["table", "minimum", "odds"],
  bankroll: ["bankroll"],
};

export type Belonging = keyof typeof BELONGINGS;

const KEY = "following";

/** The flags of each belonging under its name, and those of each page under `#/PATH`. */
let known = $state.raw(recalled());

function recalled(): Partial<Record<string, Flags>> {
  try {
    const kept = Object.entries(JSON.parse(recall(KEY) ?? "{}") as Record<string, Flags>);
    return Object.fromEntries(
      kept.map(([key, flags]) => [key, flags.map(([name, value]) => [name, value])]),
    );
  } catch {
    return {};
  }
}

/** Returns those of `flags` that are chosen by `name`, and the files that they name. */
function part(flags: Flags, isWanted: (name: string) => boolean): Flags {
  return inUse(flags.filter(([name]) => isCarried(name) || isWanted(name)));
}

/** Returns the flags of some of the user's belongings, as they were last set on any page. */
export function following(...belongings: Belonging[]): Flags {
  return belongings.flatMap((belonging) => known[belonging] ?? []);
}

/** Takes `belongings` as `flags` have them. With a `path`, the other flags wait on that page. */
export function takeAlong(belongings: Belonging[], flags: Flags, path?: string): void {
  const changed: Record<string, Flags> = {};
  for (const belonging of belongings) {
    changed[belonging] = part(flags, (name) => BELONGINGS[belonging].includes(name));
  }
  const taken = belongings.flatMap((belonging) => BELONGINGS[belonging]);
  if (path !== undefined) changed[`#/${path}`] = part(flags, (name) => !taken.includes(name));
  known = { ...known, ...changed };
  // The links hold the same, so nothing is lost if there is no room.
  remember(KEY, JSON.stringify({ ...recalled(), ...changed }));
}

const takers: Partial<Record<string, Belonging[] | undefined>> = {};

/** Hears which belongings each page takes. */
export function knowPages(pages: { path: string; takes?: Belonging[] }[]): void {
  for (const { path, takes } of pages) takers[path] = takes;
}

/** Returns the link to a page as the user left it, with all that follows them there. */
export function wayTo(path: string): string {
  const takes = takers[path];
  return link(path, takes ? [...following(...takes), ...(known[`#/${path}`] ?? [])] : []);
}
