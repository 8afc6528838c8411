/** The flags of the map in the address. */

import { address, type Flags } from "../../browser/address.svelte";

/** What the page opens on. */
export const OPENING = { rooms: "12", party: "4x3", locks: "1", "secret-doors": "2" };

/** The page's own, which the program has no flag for. */
const OF_THE_PAGE = ["plan", "floor", "adventure", "run"];
const OF_A_PLAN = ["secret-doors", "locks", "floors", "theme", "corridor", "party"];
/** Those that change how a plan is drawn, and not what it is. */
const OF_THE_LOOK = ["view", "style", "paper"];
export const HAZARDS = ["monsters", "pits", "thieves"];
export const OF_A_GRID = [
  "rows",
  "cols",
  "difficulty",
  "treasure",
  "shape",
  "algorithm",
  "wrap",
  "braid",
  "farthest",
  "min-distance",
  "start",
  "end",
  "no-guess",
  ...HAZARDS,
];

export function freshSeed(): string {
  return String(Math.floor(Math.random() * 1e6));
}

/** The seed while the address has none, so that the screen and every download are of one dungeon. */
export const spareSeed = $state({ value: freshSeed() });

/** The address says `plan=none` for the bare caves and tunnels. */
export function plan(): string {
  return address.get("plan") ?? "rooms";
}

/** Whether the rooms are designed, and not laid out from a grid of caves. */
export function isDesigned(): boolean {
  return address.get("rooms") !== undefined;
}

export function shownFloor(): number {
  return Math.max(1, Math.min(100, Math.trunc(Number(address.get("floor"))) || 1));
}

export function lookFlags(): Flags {
  return address.flags.filter(([name]) => OF_THE_LOOK.includes(name));
}

/** Returns the flags of `dungeon export` that the address stands for. */
export function mapFlags(): Flags {
  const style = plan();
  const applies = (name: string) =>
    !OF_THE_PAGE.includes(name) && (style !== "none" || !OF_A_PLAN.includes(name));
  const flags = address.flags
    .filter(([name]) => applies(name))
    .map(([name, value]): Flags[number] => [
      name,
      name === "rooms" ? value || OPENING.rooms : value,
    ]);
  if (address.get("seed") === undefined) flags.push(["seed", spareSeed.value]);
  return style === "none" ? flags : [["plan", style], ...flags];
}

/** Returns what tells one map from the next, whatever is done to it or however it is drawn. */
export function mapIdentity(): string {
  return JSON.stringify([mapFlags().filter(([name]) => !OF_THE_LOOK.includes(name)), shownFloor()]);
}
