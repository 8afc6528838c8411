/** What the player is about to do, and the actions that buttons, keys and touches come to. */

import type { AdventureAction, ExplorerView, VisitedPlace } from "$engine/types";

import { beyond, keyOf, type Way } from "./compass";

export class Hands {
  /** What a direction does next: walk, aim, or plant a flag. */
  holding = $state<"empty" | "bow" | "flag">("empty");
  aimed = $state<Way>();
  /** The shot that has just wounded a monster, and would kill it. */
  finishing = $state<string>();

  readonly #known: () => ExplorerView | undefined;
  readonly #send: (action: AdventureAction) => void;

  constructor(known: () => ExplorerView | undefined, send: (action: AdventureAction) => void) {
    this.#known = known;
    this.#send = send;
  }

  lower(): void {
    [this.holding, this.aimed, this.finishing] = ["empty", undefined, undefined];
  }

  /** Takes up the bow or a flag, or puts it away. */
  toggle(thing: "bow" | "flag"): void {
    const takes = this.holding !== thing && (thing === "flag" || this.#known()?.has_monsters);
    this.lower();
    if (takes) this.holding = thing;
  }

  command(command: string): void {
    this.#act({ kind: "command", command });
  }

  head(way: Way): void {
    if (this.holding === "bow") this.aimed = way;
    else this.command(this.holding === "flag" ? `flag ${way}` : way);
  }

  shoot(caves: number): void {
    if (this.aimed) this.command(`shoot ${this.aimed} ${caves}`);
  }

  /** Acts on a touch of a visited place, or of what lies beyond one of its exits. */
  touch(place: VisitedPlace, way?: Way): void {
    const known = this.#known();
    if (!known || known.verdict) return;
    const travel = (then: string | null) =>
      this.#act({ kind: "travel", row: place.row, col: place.col, then });
    const isHere = keyOf(place) === keyOf(known.here);
    if (way && isHere) {
      this.head(way);
    } else if (way && this.holding === "flag") {
      this.command(`flag ${keyOf(beyond(known, place, way))}`);
    } else if (this.holding === "bow") {
      if (!isHere) travel(null);
      [this.holding, this.aimed] = ["bow", way];
    } else if (!isHere) {
      travel(way ?? null);
    } else if (known.can_take) {
      this.command("take");
    }
  }

  // Keys can come faster than answers, so nothing that a key depends on waits for one.
  #act(action: AdventureAction): void {
    this.lower();
    this.#send(action);
  }
}
