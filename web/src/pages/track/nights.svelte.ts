/** The nights that this browser keeps, and the one that is being recorded. */

import type { NightRecord, NightView } from "$engine/types";

import { address, type Flags } from "../../browser/address.svelte";
import { following } from "../../browser/following.svelte";
import { ask } from "../../engine/pool";
import { Problem } from "../../engine/problem";
import { without } from "../../games/address";
import { shelfOf, type Shelved } from "../../games/shelf.svelte";

/** A night that is left open goes on past midnight, for this long after it began. */
const LONGEST_NIGHT_MS = 18 * 3_600_000;

export const shelf = shelfOf("track");

export const recordOf = ({ save }: Shelved) => JSON.parse(save) as NightRecord;

/** Returns what the address calls a night. */
export const keyOf = ({ flags }: Shelved) => flags[0]?.[1] ?? "";

export function setting({ flags }: NightRecord, name: string): string | undefined {
  return flags.find(([flag]) => flag === name)?.[1];
}

/** Returns the date where the user is, which Sweden happens to write as the engine does. */
const dateAt = (time: number) => new Intl.DateTimeFormat("sv").format(time);

const newKey = () => crypto.getRandomValues(new Uint32Array(1)).join();

const standing = (record: NightRecord) => ({ save: JSON.stringify(record), summary: "" });

function goesOn(night: Shelved): boolean {
  const [record, since] = [recordOf(night), Date.now() - LONGEST_NIGHT_MS];
  const isRecent = night.begun > since && (setting(record, "date") ?? "") >= dateAt(since);
  return isRecent && setting(record, "cash-out") === undefined;
}

/** Returns every night, the latest first. */
export async function allNights(): Promise<Shelved[]> {
  const dated = (await shelf.games()).map(
    (it) => [setting(recordOf(it), "date") ?? "", it] as const,
  );
  dated.sort(
    ([date, night], [later, other]) => later.localeCompare(date) || other.begun - night.begun,
  );
  return dated.map(([, night]) => night);
}

/** Keeps those of `records` that are not kept already, and returns how many those are. */
export async function addNights(records: NightRecord[]): Promise<number> {
  const spelt = ({ flags, rolls }: NightRecord) => JSON.stringify([flags.toSorted(), rolls]);
  const known = (await shelf.games()).map((night) => spelt(recordOf(night)));
  const unknown = records.filter((record) => !known.includes(spelt(record)));
  for (const record of unknown) await shelf.takeUp([["night", newKey()]], standing(record));
  return unknown.length;
}

export class Tracker {
  night = $state.raw<{ record: NightRecord; view: NightView }>();
  /** Why the night could not be opened, or the last tap could not be taken. */
  problem = $state.raw<Problem>();

  /** Nothing, until a new night has something to keep. */
  #key: string | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  /** Opens the night called `key`, or a new one for "new". With none, any that is under way. */
  open(key: string | undefined): void {
    this.#attempt(async () => {
      if (key !== undefined && key === this.#key) return;
      const nights = await shelf.games();
      const kept = nights.find(key === undefined ? goesOn : (night) => keyOf(night) === key);
      this.#key = this.night = undefined;
      if (kept) return this.#takeUp(kept);
      if (key !== undefined && key !== "new") {
        throw new Problem(
          "this browser keeps no such night",
          "a night travels as a CSV file, under Nights",
        );
      }
      // Most people go back to the same table.
      const last = nights[0] ? recordOf(nights[0]).flags : following("table");
      const flags: Flags = [
        ["date", dateAt(Date.now())],
        ...without(last, "date", "buy-in", "cash-out"),
      ];
      await this.#show({ flags, rolls: [] }).catch(() =>
        this.#show({ flags: flags.slice(0, 1), rolls: [] }),
      );
    });
  }

  /** Changes the night as it now stands in any tab. It rejects with a problem, and changes nothing. */
  change(edit: (record: NightRecord) => Partial<NightRecord>): Promise<void> {
    return this.#inTurn(async () => {
      await this.#catchUp();
      if (!this.night) return;
      const { record } = this.night;
      const changed = { ...record, ...edit(record) };
      const view = await ask("track.night", changed);
      if (this.#key === undefined) {
        await shelf.takeUp([["night", (this.#key = newKey())]], standing(changed));
        if (address.path === "track") address.change({ night: this.#key }, { replace: true });
      } else await shelf.keep(standing(changed));
      this.night = { record: changed, view };
    });
  }

  /** Changes the rolls. Taps take their turns, so that none is lost however fast they come. */
  changeRolls(edit: (rolls: string[]) => string[]): void {
    this.#tell(this.change(({ rolls }) => ({ rolls: edit(rolls) })));
  }

  /** Takes up whatever another tab has recorded. */
  refresh(): void {
    this.#attempt(() => this.#catchUp());
  }

  async #catchUp(): Promise<void> {
    const newer = this.#key === undefined ? undefined : await shelf.newer();
    if (newer) await this.#takeUp(newer);
  }

  async #takeUp(kept: Shelved): Promise<void> {
    await shelf.takeUp(kept.flags, standing(recordOf(kept)), kept);
    this.#key = keyOf(kept);
    await this.#show(recordOf(kept));
  }

  async #show(record: NightRecord): Promise<void> {
    this.night = { record, view: await ask("track.night", record) };
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #attempt(work: () => Promise<void>): void {
    this.#tell(this.#inTurn(work));
  }

  #tell(work: Promise<void>): void {
    work.then(
      () => (this.problem = undefined),
      (thrown: unknown) => (this.problem = Problem.from(thrown)),
    );
  }
}
