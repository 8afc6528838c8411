/** Today's dungeon, and the run of days on which it was won. */

import { recall, remember } from "../../browser/store";
import type { Problem } from "../../engine/problem";

const KEY = "dungeon.streak";
const DAY_MS = 86_400_000;
/** The engine's number for the first day of 1970. */
const EPOCH = 2_440_588;

/** Returns today's date in UTC, as `--daily` takes it. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

const dayOf = (time: number) => EPOCH + Math.floor(time / DAY_MS);

function kept(): { lastDay: number; days: number } {
  const [lastDay, days] = (recall(KEY) ?? "").split(" ").map(Number);
  return { lastDay: lastDay || 0, days: days || 0 };
}

/** Returns the days in a row that were won, up to today or yesterday. */
export function streak(): number {
  const { lastDay, days } = kept();
  return lastDay >= dayOf(Date.now()) - 1 ? days : 0;
}

/**
 * Counts a win of the dungeon of `day`, if it is that day or the game was `begun` on it. Returns the
 * problem to show if the streak cannot be kept.
 */
export function countWin(day: number, begun: number): Problem | undefined {
  const { lastDay, days } = kept();
  if (day <= lastDay || ![Date.now(), begun].map(dayOf).includes(day)) return undefined;
  return remember(KEY, `${day} ${lastDay === day - 1 ? days + 1 : 1}`);
}
