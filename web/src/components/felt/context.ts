/** What every spot needs to know of the felt that it is on. */

import { createContext } from "svelte";

import type { Gesture, Settlement, Stack } from "$engine/types";

export interface FeltState {
  offers: (bet: string) => boolean;
  /** The payout that is printed for a bet. */
  pays: (bet: string) => string | undefined;
  stack: (bet: string) => Stack | undefined;
  settlement: (bet: string) => Settlement | undefined;
  /** Why the table takes no such bet at the moment. */
  closed: (bet: string) => string | undefined;
  /** The chips that a coach would add to a bet. */
  missing: (bet: string) => Stack | undefined;
  /** Whether a first touch on some chips should only pick them out. */
  selects: (bet: string) => boolean;
  /** The spot that is picked out. */
  readonly selected: string | undefined;
  /** Whether a player is at it, and not only looking on. */
  readonly isPlayed: boolean;
  /** The one spot that Tab stops at. */
  readonly current: string;
  /** Hears that the pointer or the focus has reached a spot. */
  visit: (bet: string, flat?: string) => void;
  handle: (bet: string, gesture: Gesture, flat?: string) => void;
}

export const [getFelt, setFelt] = createContext<FeltState>();
