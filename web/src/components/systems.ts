/** The systems being compared, which live in the link. */

import { address, type Flags } from "../browser/address.svelte";
import { carried, carry } from "../browser/carried";

/** The comparison that the page opens on. */
const EXAMPLE = ["martingale", "pass-odds", "iron-cross"];

/** The seed of a link that names none, so that everyone who follows it sees the same figures. */
export const SEED = "1";

export function systems(): string[] {
  const named = address.all("strategy");
  return named.length > 0 ? named : EXAMPLE;
}

/** Returns the flags of the analysis that the link asks for. */
export function studyFlags(): Flags {
  const flags = address.flags.filter(([name]) => name !== "strategy");
  if (address.get("seed") === undefined) flags.push(["seed", SEED]);
  return [...systems().map((name): Flags[number] => ["strategy", name]), ...flags];
}

/** Returns a name for a file of the user's own that no other system has. */
function unused(wanted: string): string {
  const stem = wanted.replace(/\.craps$/i, "");
  let name = `${stem}.craps`;
  for (let copy = 2; systems().includes(name); copy++) name = `${stem}-${copy}.craps`;
  return name;
}

/** Adds a built-in system, or one with its own text, which comes first. Returns its place. */
export function addSystem(wanted: string, text?: string): number {
  const name = text === undefined ? wanted : unused(wanted);
  // The example makes way for a system of the user's own.
  const strategy = text === undefined ? [...systems(), name] : [name, ...address.all("strategy")];
  if (!systems().includes(name)) address.change({ strategy, ...carry(name, text) });
  return systems().indexOf(name);
}

export function removeSystem(place: number): void {
  const [name = "", others] = [systems()[place], systems().toSpliced(place, 1)];
  address.change({ strategy: others, ...(others.includes(name) ? {} : carry(name, undefined)) });
}

/** Gives a system other text. A built-in one becomes a file of the user's own. */
export function editSystem(place: number, text: string): void {
  const known = systems()[place] ?? "";
  const isFile = carried(known) !== undefined || known.includes(".");
  const name = isFile ? known : unused(`my-${known}`);
  address.change({ strategy: systems().with(place, name), ...carry(name, text) });
}
