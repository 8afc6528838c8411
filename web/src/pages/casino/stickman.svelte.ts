/** Acts out what happens at a table: throws the dice, calls the roll and keeps the log. */

import type { Happening } from "$engine/types";

import { announce } from "../../browser/announcer.svelte";
import { tumble } from "../../components/felt/Dice.svelte";
import { type Entry, logged } from "../../games/Log.svelte";

function entryOf({ roll, lines }: Happening): Entry {
  return { title: roll ? `${roll.total}, ${roll.call}` : "", dice: roll?.dice ?? null, lines };
}

export class Stickman {
  faces = $state.raw<readonly number[]>([]);
  throws = $state(0);
  inTheAir = $state(false);
  /** The latest roll, and what it won or lost. */
  called = $state.raw<Happening>();
  log = $state.raw<Entry[]>([]);

  /** Takes up a game in which `earlier` things have happened, the oldest first. */
  constructor(earlier: Happening[] = []) {
    this.log = earlier.reduce<Entry[]>((log, happening) => logged(log, entryOf(happening)), []);
  }

  /** Shows the dice of `roll` as they lie, or none. */
  lay(roll: Happening["roll"] | undefined): void {
    if (roll?.number === this.called?.roll?.number) return;
    this.faces = roll?.dice ?? [];
    this.throws = 0;
    this.called = roll ? { roll, gain: null, lines: [], settled: [] } : undefined;
  }

  /** Resolves when any dice have landed. With `hurried` they do not tumble, and nothing is read aloud. */
  async tell(happening: Happening, { hurried = false } = {}): Promise<void> {
    const { roll, gain, lines } = happening;
    if (roll) {
      this.faces = roll.dice ?? [];
      this.throws = hurried ? 0 : this.throws + 1;
      this.inTheAir = true;
      if (!hurried) await tumble();
      this.inTheAir = false;
      this.called = happening;
    }
    const entry = entryOf(happening);
    this.log = logged(this.log, entry);
    const words = [entry.title, gain?.text, ...lines.map(({ text }) => text)].filter(Boolean);
    if (!hurried && words.length > 0) announce(words.join(". "));
  }
}
