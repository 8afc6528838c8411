/** Today's puzzle, the first attempt at each day's, and the run of days on which it was won. */

import { recall, remember } from "../../browser/store";
import type { Problem } from "../../engine/problem";

/** The last day and the length of the latest run of wins, and then those of the run before it. */
const RUNS = "dungeon.streak";
/** Days, each followed by the time at which the first attempt at its puzzle began. */
const ATTEMPTS = "dungeon.attempts";
const MOST_ATTEMPTS = 1000;
const DAY_MS = 86_400_000;
/** The engine's number for the first day of 1970. */
const EPOCH = 2_440_588;

/** Returns today's date in UTC, as `--daily` takes it. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

/** Returns the engine's number for the day of `time`. */
export const dayOf = (time: number) => EPOCH + Math.floor(time / DAY_MS);

/** Returns what the user's clock will show when the next puzzle comes. */
export function turnOfTheDay(time: number): string {
  const midnight = new Date((dayOf(time) - EPOCH + 1) * DAY_MS);
  return midnight.toLocaleTimeString(undefined, { timeStyle: "short" });
}

type Pair = [number, number];

function pairs(key: string): Pair[] {
  const found = (recall(key) ?? "").matchAll(/(\d+) (\d+)/g);
  return [...found].map(([, first, second]) => [Number(first), Number(second)]);
}

const keep = (key: string, all: Pair[]) => remember(key, all.flat().join(" "));

/** Returns the days in a row that were won, up to the day of `time` or the one before. */
export function streak(time: number): number {
  const [[lastDay, days] = [0, 0]] = pairs(RUNS);
  return lastDay >= dayOf(time) - 1 ? days : 0;
}

/** Returns whether the game `begun` at that time is the first attempt at the puzzle of `day`. */
export function claimAttempt(day: number, begun: number): boolean {
  const attempts = pairs(ATTEMPTS);
  const first = attempts.find(([other]) => other === day);
  if (!first) keep(ATTEMPTS, [[day, begun] as Pair, ...attempts].slice(0, MOST_ATTEMPTS));
  return !first || first[1] === begun;
}

/**
 * Counts a win of the puzzle of `day`, if the game was `begun` on that day, however late it ended.
 * Returns the problem to show if the streak cannot be kept.
 */
export function countWin(day: number, begun: number): Problem | undefined {
  const runs = pairs(RUNS);
  const isCounted = runs.some(([last, days]) => day <= last && day > last - days);
  if (isCounted || dayOf(begun) !== day) return undefined;
  const joined: Pair[] = [];
  // Yesterday's game can be won after today's, and then it joins two runs.
  for (const [last, days] of [...runs, [day, 1] as Pair].sort(([one], [other]) => other - one)) {
    const later = joined.at(-1);
    if (later && later[0] - later[1] === last) later[1] += days;
    else joined.push([last, days]);
  }
  return keep(RUNS, joined.slice(0, 2));
}
