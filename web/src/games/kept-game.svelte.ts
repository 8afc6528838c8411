/** A game in a worker of its own, kept in step with the address and the browser's store. */

import type { NamedBytes } from "$engine/types";

import { address, type Flags } from "../browser/address.svelte";
import { download, MEGABYTE, readText } from "../browser/files";
import { type CallOptions, Crash, Engine } from "../engine/engine";
import { Problem } from "../engine/problem";
import { sameFlags, setFlags, without } from "./address";
import { PLAYED_ELSEWHERE, type Shelf, shelfOf, type Shelved } from "./shelf.svelte";

export const LARGEST_SAVE = 16 * MEGABYTE;

/** A game that takes longer than this to begin shows its progress. */
const SLOW_MS = 1000;

interface Saved {
  seed: string;
  save: string;
}

/** How the engine starts one kind of game. */
export interface GameKind<View> {
  name: string;
  /** The flags of the game that an address with none begins. */
  opening: Flags;
  /** Says where a game stands, for the list of kept games. */
  summary: (view: View) => string;
  begin: (
    engine: Engine,
    query: { flags: Flags; files: NamedBytes[] },
    options: CallOptions,
  ) => Promise<View>;
  resume: (
    engine: Engine,
    save: { name: string; text: string },
  ) => Promise<{ view: View; flags: Flags }>;
}

export class KeptGame<View extends Saved> {
  view = $state.raw<View>();
  /** Why the game could not be opened, or the last action could not be done. */
  problem = $state.raw<Problem>();
  /** The flags of a link to the start of this game. */
  flags = $state.raw<Flags>([]);
  /** How far a game that is slow to begin has come, from 0 to 1. */
  progress = $state<number>();

  readonly shelf: Shelf;

  readonly #kind: GameKind<View>;
  readonly #onopen: (view: View) => void;
  readonly #engine = new Engine();
  #queue: Promise<unknown> = Promise.resolve();
  /** Whether the worker has lost the game, which the save then brings back. */
  #crashed = false;
  #closed = false;
  /** The address whose game is being opened. */
  #asked: Flags | undefined;
  #beginning: AbortController | undefined;

  /** `onopen` hears of each game that is begun or resumed. */
  constructor(kind: GameKind<View>, onopen: (view: View) => void) {
    this.#kind = kind;
    this.#onopen = onopen;
    this.shelf = shelfOf(kind.name);
    document.addEventListener("visibilitychange", this.#onreturn);
  }

  /** Opens the game that `flags` name: as it was left if it is kept, and otherwise from its start. */
  follow(flags: Flags): void {
    const asked = address.flags;
    void this.#attempt(async () => {
      // A later address has a turn of its own. Opening both games would set each going the other.
      if (address.flags !== asked) return;
      if (this.view && (flags.length === 0 || sameFlags(flags, this.flags))) {
        setFlags(this.flags, { replace: true });
        return;
      }
      this.#asked = asked;
      try {
        const kept = await this.shelf.find(flags);
        this.view = undefined;
        if (kept) await this.#resume(kept, true);
        else await this.#begin(flags.length > 0 ? flags : this.#kind.opening, [], true);
      } finally {
        this.#asked = undefined;
      }
    });
  }

  /** Begins a game from its start. It rejects with a problem, and the game in progress goes on. */
  begin(flags: Flags, files: NamedBytes[] = []): Promise<void> {
    return this.#inTurn(() => this.#begin(flags, files, false));
  }

  /** Begins a game with a new seed, and by default the same settings. */
  another(flags = without(this.flags, "seed", "level")): Promise<unknown> {
    return this.#attempt(() => this.#begin(flags, [], false));
  }

  /** Begins the same game again by `restart`, and keeps the one before. */
  again(restart: (engine: Engine) => Promise<View>): Promise<unknown> {
    return this.#attempt(async () => {
      await this.#open(await restart(await this.#ready()), this.flags, true);
    });
  }

  /** Takes up the save in `file`. It rejects with a problem, and the game in progress goes on. */
  openSave(file: File): Promise<void> {
    return this.#inTurn(async () => {
      const { view, flags } = await this.#kind.resume(
        this.#engine,
        await readText(file, LARGEST_SAVE),
      );
      await this.#open(view, flags, false);
    });
  }

  /** Takes up a kept game. It rejects with a problem, and the game in progress goes on. */
  openKept(game: Shelved): Promise<void> {
    return this.#inTurn(() => this.#resume(game, false));
  }

  /** Downloads the save of a kept game, or else of the one in progress. */
  downloadSave(game: { save: string } | undefined = this.view): void {
    if (game) download(`${this.#kind.name}-save.json`, game.save);
  }

  /**
   * Makes one move, after those before it, and keeps the game. `show` can hold the new view back
   * until it has been acted out. Resolves with whether the move was made.
   */
  play(
    move: (engine: Engine) => Promise<View>,
    show?: (view: View) => Promise<void> | void,
  ): Promise<boolean> {
    return this.#attempt(async () => {
      if (await this.#catchUp()) throw PLAYED_ELSEWHERE;
      const view = await move(await this.#ready());
      await this.shelf.keep(this.#standing(view));
      await show?.(view);
      this.view = view;
    });
  }

  /** Asks the engine about the game, without changing it. */
  ask<Answer>(question: (engine: Engine) => Promise<Answer>): Promise<Answer> {
    return this.#inTurn(async () => question(await this.#ready()));
  }

  /** Gives up on a game that is slow to begin. */
  cancel(): void {
    this.#beginning?.abort(new Problem("the new game was cancelled"));
    this.#crashed = true;
  }

  close(): void {
    this.#closed = true;
    this.#engine.close();
    document.removeEventListener("visibilitychange", this.#onreturn);
  }

  /** A failure to catch up is told at the next move, which tries again. */
  readonly #onreturn = () => {
    if (!document.hidden) this.#inTurn(() => this.#catchUp()).catch(() => undefined);
  };

  /** Takes up whatever another tab has played in this game. Resolves with whether there was any. */
  async #catchUp(): Promise<boolean> {
    const newer = this.view && (await this.shelf.newer());
    if (newer) await this.#resume(newer, true);
    return newer !== undefined;
  }

  async #resume(kept: Shelved, replace: boolean): Promise<void> {
    const save = { name: "in this browser", text: kept.save };
    const { view } = await this.#kind.resume(this.#engine, save);
    await this.#open(view, kept.flags, replace, kept);
  }

  async #ready(): Promise<Engine> {
    if (this.#crashed && this.view) {
      await this.#kind.resume(this.#engine, { name: "in this browser", text: this.view.save });
    }
    this.#crashed = false;
    return this.#engine;
  }

  async #begin(flags: Flags, files: NamedBytes[], replace: boolean): Promise<void> {
    const { signal } = (this.#beginning = new AbortController());
    const timer = setTimeout(() => (this.progress ??= 0), SLOW_MS);
    const onProgress = (share: number) =>
      (this.progress = this.progress === undefined ? undefined : share);
    const view = await this.#kind
      .begin(this.#engine, { flags, files }, { signal, onProgress })
      .finally(() => {
        clearTimeout(timer);
        this.progress = undefined;
      });
    const hasSeed = flags.some(([name]) => ["seed", "daily", "lesson"].includes(name));
    await this.#open(view, hasSeed ? flags : [...flags, ["seed", view.seed]], replace);
  }

  async #open(view: View, flags: Flags, replace: boolean, kept?: Shelved): Promise<void> {
    await this.shelf.takeUp(flags, this.#standing(view), kept);
    // The address belongs to another page by now.
    if (this.#closed) return;
    this.#crashed = false;
    this.flags = flags;
    this.view = view;
    this.problem = undefined;
    const isOvertaken = this.#asked !== undefined && this.#asked !== address.flags;
    if (!isOvertaken && !sameFlags(address.flags, flags)) setFlags(flags, { replace });
    this.#onopen(view);
  }

  #standing(view: View) {
    return { save: view.save, summary: this.#kind.summary(view) };
  }

  #inTurn<Answer>(work: () => Promise<Answer>): Promise<Answer> {
    const answer = this.#queue.then(() => {
      if (this.#closed) throw new Problem("the game is closed");
      return work();
    });
    this.#queue = answer.catch((thrown: unknown) => (this.#crashed ||= thrown instanceof Crash));
    return answer;
  }

  async #attempt(work: () => Promise<void>): Promise<boolean> {
    try {
      await this.#inTurn(work);
      this.problem = undefined;
      return true;
    } catch (thrown) {
      this.problem = Problem.from(thrown);
      return false;
    }
  }
}
