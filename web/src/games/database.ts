/** The games in the browser's database. Whatever is done here rejects if it is full or blocked. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

import type { Flags } from "../browser/address.svelte";
import { sameFlags } from "./address";

/** One playing of a game. The same dungeon played twice is two of these. */
export interface StoredGame {
  /** Its key, once it has been stored. */
  id?: number;
  /** The page that plays it. */
  kind: string;
  /** The flags of the link that began it. */
  flags: Flags;
  save: string;
  /** Where it stands, in a few words. */
  summary: string;
  /** When it was begun and last played, in milliseconds since 1970, or 0 or less if unknown. */
  begun: number;
  played: number;
}

interface Stores extends DBSchema {
  games: { key: number; value: StoredGame; indexes: { kind: string } };
}

let connection: IDBPDatabase<Stores> | undefined;

async function database(): Promise<IDBPDatabase<Stores>> {
  return (connection ??= await openDB<Stores>("tumbledown", 1, {
    upgrade(empty) {
      const games = empty.createObjectStore("games", { keyPath: "id", autoIncrement: true });
      games.createIndex("kind", "kind");
    },
    // A later release, in another tab, is waiting to change the database.
    blocking() {
      connection?.close();
      connection = undefined;
    },
    terminated() {
      connection = undefined;
    },
  }));
}

export async function storedGames(kind: string): Promise<StoredGame[]> {
  return (await database()).getAllFromIndex("games", "kind", kind);
}

export async function storedGame(id: number): Promise<StoredGame | undefined> {
  return (await database()).get("games", id);
}

export async function deleteGame(id: number): Promise<void> {
  await (await database()).delete("games", id);
}

/**
 * Stores a game, and returns its key. It replaces only a copy of itself, or the save `before` under
 * its own key. So if two tabs move at once, both games are kept.
 */
export async function storeGame({ id, ...game }: StoredGame, before?: string): Promise<number> {
  const { store, done } = (await database()).transaction("games", "readwrite");
  const write = async () => {
    const found =
      id === undefined ? await store.index("kind").getAll(game.kind) : [await store.get(id)];
    const replaced = found.find(
      (old) => old && [game.save, before].includes(old.save) && sameFlags(old.flags, game.flags),
    );
    return store.put({ ...replaced, ...game });
  };
  const [key] = await Promise.all([write(), done]);
  return key;
}
