/** Every game of one kind that this browser keeps. Only the user ever deletes one. */

import { SvelteSet } from "svelte/reactivity";

import type { Flags } from "../browser/address.svelte";
import { askToPersist, remember } from "../browser/store";
import { Problem } from "../engine/problem";
import { sameFlags } from "./address";
import { deleteGame, type StoredGame, storedGame, storedGames, storeGame } from "./database";
import { earlierGames } from "./earlier-games";

/** A game, and its save as this tab last saw it in the database. */
export interface Shelved extends StoredGame {
  storedSave?: string;
}

/** Where a game stands. */
type Standing = Pick<StoredGame, "save" | "summary">;

const shelves: Partial<Record<string, Shelf>> = {};

/** Returns the shelf of one kind of game, which lasts as long as the tab. */
export function shelfOf(kind: string): Shelf {
  return (shelves[kind] ??= new Shelf(kind));
}

/** Why a move was not made in a tab that had fallen behind. */
export const PLAYED_ELSEWHERE = new Problem(
  "this game went on in another tab, so your move was not made",
  "this is where it stands now",
);

export class Shelf {
  /** The game that this tab took up last. */
  current = $state.raw<Shelved>();

  readonly #kind: string;
  /** The games that the database would not take. They wait here, and are offered to it again. */
  readonly #waiting = new SvelteSet<Shelved>();
  /** The games that must reach the database before they can leave local storage. */
  #earlier: Shelved[];
  readonly #moved: Promise<void>;
  /** Keeps the games in order, even if the clock is put back. */
  #lastPlayed = 0;

  constructor(kind: string) {
    this.#kind = kind;
    this.#earlier = earlierGames(kind);
    this.#moved = this.#store(this.#earlier);
  }

  /** Whether any game could not be stored. */
  get isFull(): boolean {
    return this.#waiting.size > 0;
  }

  /** Returns every game, the one that was played last first. */
  async games(): Promise<Shelved[]> {
    await this.#moved;
    const stored = await storedGames(this.#kind).catch(() => []);
    const waiting = [...this.#waiting];
    const others = stored.filter(({ id }) => !waiting.some((game) => game.id === id));
    const games = [...waiting, ...others.map((game) => ({ ...game, storedSave: game.save }))];
    games.sort((one, other) => other.played - one.played);
    this.#lastPlayed = Math.max(this.#lastPlayed, games[0]?.played ?? 0);
    return games;
  }

  /** Returns the latest game that `flags` began, or for no flags the latest of all. */
  async find(flags: Flags): Promise<Shelved | undefined> {
    return (await this.games()).find((game) => flags.length === 0 || sameFlags(game.flags, flags));
  }

  isCurrent(game: Shelved): boolean {
    return game === this.current || (game.id !== undefined && game.id === this.current?.id);
  }

  /** Takes up a game that is `kept` already, or else keeps a new one beside the others. */
  async takeUp(flags: Flags, standing: Standing, kept?: Shelved): Promise<void> {
    await this.#moved;
    this.current = kept ?? { kind: this.#kind, flags, ...standing, begun: Date.now(), played: 0 };
    await this.#update(this.current, standing);
  }

  /** Keeps the current game after a move. */
  async keep(standing: Standing): Promise<void> {
    askToPersist();
    if (this.current) await this.#update(this.current, standing);
  }

  /** Returns the current game as it now stands, if another tab has played on in it. */
  async newer(): Promise<Shelved | undefined> {
    const game = this.current;
    if (game?.id === undefined || this.#waiting.has(game)) return undefined;
    const stored = await storedGame(game.id).catch(() => undefined);
    return stored && stored.save !== game.save ? { ...stored, storedSave: stored.save } : undefined;
  }

  /** Deletes a game, which may make room for those that wait. */
  async delete(game: Shelved): Promise<void> {
    if (game.id !== undefined) await deleteGame(game.id);
    this.#waiting.delete(game);
    await this.#store([]);
  }

  #update(game: Shelved, standing: Standing): Promise<void> {
    this.#lastPlayed = Math.max(Date.now(), this.#lastPlayed + 1);
    return this.#store([Object.assign(game, standing, { played: this.#lastPlayed })]);
  }

  async #store(games: Shelved[]): Promise<void> {
    const others = [...this.#waiting].filter((game) => !games.includes(game));
    for (const game of [...games, ...others]) {
      const { storedSave, ...stored } = game;
      try {
        game.id = await storeGame(stored, storedSave);
        game.storedSave = stored.save;
        this.#waiting.delete(game);
      } catch {
        this.#waiting.add(game);
      }
    }
    if (this.#earlier.length > 0 && !this.#earlier.some((game) => this.#waiting.has(game))) {
      this.#earlier = [];
      remember(this.#kind, undefined);
    }
  }
}
