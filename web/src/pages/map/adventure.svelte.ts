/** The plan that the map maker shows: the one that its settings make, or one that has been changed. */

import type { Query } from "$engine/types";

import { address, type Flags } from "../../browser/address.svelte";
import { announce } from "../../browser/announcer.svelte";
import { MEGABYTE, readText } from "../../browser/files";
import { askToPersist } from "../../browser/store";
import { ask } from "../../engine/pool";
import { Problem } from "../../engine/problem";
import { type Found, freshId, keep, type KeptAdventure, keptAdventure } from "./kept";
import { lookFlags, mapFlags, shownFloor } from "./settings.svelte";

const FILE = "adventure.json";
const MOST_BYTES = 16 * MEGABYTE;
const MOST_UNDONE = 100;

function ofFile(text: string, flags: Flags = []): Query {
  return {
    flags: [["level", FILE], ...flags],
    files: [{ name: FILE, bytes: new TextEncoder().encode(text) }],
  };
}

type Version = Pick<KeptAdventure, "text" | "title">;

export class Adventure {
  /** What the last change did, or why it was not made. */
  said = $state("");
  problem = $state.raw<Problem>();

  #held = $state.raw<KeptAdventure>();
  #past = $state.raw<Version[]>([]);
  #future = $state.raw<Version[]>([]);
  /** Changes are made one after another, so that none is lost to a quick second click. */
  #queue = Promise.resolve();

  /** The adventure that the address names, once it has been read. */
  get kept(): KeptAdventure | undefined {
    return this.#held?.id === address.get("adventure") ? this.#held : undefined;
  }

  get canUndo(): boolean {
    return this.kept !== undefined && this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.kept !== undefined && this.#future.length > 0;
  }

  get found(): Found {
    return this.kept?.found[shownFloor()] ?? { rooms: [], doors: [] };
  }

  /** Returns the request for the plan on show. All that it depends on is read at once. */
  async query(): Promise<Query> {
    const [id, kept, look] = [address.get("adventure"), this.kept, lookFlags()];
    if (id === undefined) return { flags: mapFlags() };
    if (kept) return ofFile(kept.text, look);
    const stored = await keptAdventure(id);
    if (!stored)
      throw new Problem(
        "that adventure is not kept in this browser",
        "open its file, or make a new map",
      );
    if (this.#held?.id !== id) this.#hold(stored);
    return ofFile(stored.text, look);
  }

  /** Makes an edit, in the words of `dungeon edit`. */
  edit(...words: (string | number)[]): Promise<void> {
    const floor = shownFloor();
    return this.#inTurn(async () => {
      const query = await this.query();
      const { text, title, done } = await ask("map.edit", {
        query,
        floor,
        words: words.map(String),
      });
      const before = await this.#own();
      [this.#past, this.#future] = [[...this.#past.slice(-MOST_UNDONE), before], []];
      await this.#store({ ...before, text, title });
      return done;
    });
  }

  undo(): Promise<void> {
    return this.#inTurn(async () => {
      const [kept, version] = [this.kept, this.#past.at(-1)];
      if (!kept || !version) return "";
      [this.#past, this.#future] = [this.#past.slice(0, -1), [...this.#future, kept]];
      await this.#store({ ...kept, text: version.text, title: version.title });
      return "Undid the last change.";
    });
  }

  redo(): Promise<void> {
    return this.#inTurn(async () => {
      const [kept, version] = [this.kept, this.#future.at(-1)];
      if (!kept || !version) return "";
      [this.#past, this.#future] = [[...this.#past, kept], this.#future.slice(0, -1)];
      await this.#store({ ...kept, text: version.text, title: version.title });
      return "Made that change again.";
    });
  }

  /** Changes what the players have found on the floor on show. */
  reveal(change: (found: Found) => Found): Promise<void> {
    const floor = shownFloor();
    return this.#inTurn(async () => {
      const kept = await this.#own();
      await this.#store({ ...kept, found: { ...kept.found, [floor]: change(this.found) } });
      return "";
    });
  }

  /** Keeps the plan on show, if it is not kept yet, under an `id` that the caller already has a use for. */
  keepAs(id: string): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.kept) await this.#store(await this.#own(id));
      return "";
    });
  }

  /** Opens a plan's file, and keeps it. */
  async open(file: File): Promise<void> {
    const { name, text } = await readText(file, MOST_BYTES);
    const query: Query = {
      flags: [["level", name]],
      files: [{ name, bytes: new TextEncoder().encode(text) }],
    };
    const { title } = await ask("map.edit", { query, floor: 1, words: [] });
    address.change({ floor: undefined, run: undefined }, { replace: true });
    await this.#inTurn(async () => {
      const opened = { id: freshId(), title, text, found: {}, changed: 0, revision: 0 };
      this.#hold(opened);
      await this.#store(opened);
      return `Opened ${name}.`;
    });
  }

  #hold(adventure: KeptAdventure): void {
    [this.#held, this.#past, this.#future] = [adventure, [], []];
  }

  /** Returns the kept adventure, or else makes one of the plan that the settings give. */
  async #own(id = freshId()): Promise<KeptAdventure> {
    const query = await this.query();
    if (this.kept) return this.kept;
    const { text, title } = await ask("map.edit", { query, floor: 1, words: [] });
    const made = { id, title, text, found: {}, changed: 0, revision: 0 };
    this.#hold(made);
    return made;
  }

  /** Shows `next` even if it cannot be stored, so that it can still be downloaded. */
  async #store(next: KeptAdventure): Promise<void> {
    askToPersist();
    const stored = await keep(next).catch(() => undefined);
    this.#held = stored ?? next;
    address.change({ adventure: this.#held.id });
    if (!stored)
      throw new Problem(
        "storage is full or blocked, so this change is not kept",
        "download the adventure file before you leave this page",
      );
    if (stored.id !== next.id)
      throw new Problem(
        "another tab had changed this adventure, so this one is now a copy",
        "both are under Kept adventures",
      );
  }

  #inTurn(change: () => Promise<string>): Promise<void> {
    return (this.#queue = this.#queue.then(change).then(
      (said) => {
        [this.said, this.problem] = [said, undefined];
        if (said) announce(said);
      },
      (thrown: unknown) => {
        [this.said, this.problem] = ["", Problem.from(thrown)];
      },
    ));
  }
}
