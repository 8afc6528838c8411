import type { NightRecord } from "$engine/types";

import type { Flags } from "../../browser/address.svelte";
import { inUse, isCarried } from "../../browser/carried";
import { following } from "../../browser/following.svelte";
import { HOUSE_FLAGS } from "../../components/house/house";
import { showLog } from "../log/rolls.svelte";

/** Takes `nights`, the earliest first, to the audit and the backtest, on the terms of the last. */
export function toLog(nights: NightRecord[]): void {
  const last = nights.at(-1)?.flags ?? [];
  const named = (...names: string[]) => last.filter(([name]) => names.includes(name));
  const or = (own: Flags, otherwise: Flags) => (own.length > 0 ? own : otherwise);
  const flags = [
    ...named("strategy"),
    ...following("systems"),
    ...or(named(...HOUSE_FLAGS), following("table")),
    ...or(
      named("buy-in").map(([, dollars]) => ["bankroll", dollars]),
      following("bankroll"),
    ),
    ...last.filter(([name]) => isCarried(name)),
  ];
  // A file or a system may have come both with the night and with the user.
  const same = ([name, value]: Flags[number]) => (isCarried(name) ? name : `${name}=${value}`);
  const distinct = [...new Map(flags.map((flag) => [same(flag), flag])).values()];
  const text = nights.map(({ rolls }) => rolls.join(" ")).join("\n");
  showLog(nights.length > 1 ? "nights.txt" : "night.txt", text, [
    ...inUse(distinct),
    ["dice-as", "totals"],
  ]);
}
