/** The adventures in the browser's database, and what their players' windows show. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** What the players have found on one floor. */
export interface Found {
  rooms: number[];
  doors: [x: number, y: number][];
}

export interface KeptAdventure {
  id: string;
  title: string;
  /** The plan's file. */
  text: string;
  /** By floor, from 1. */
  found: Partial<Record<number, Found>>;
  /** When it last changed, in milliseconds since 1970. */
  changed: number;
  /** Counts its changes, so that a stale tab can tell that it is one. */
  revision: number;
}

interface Stores extends DBSchema {
  adventures: { key: string; value: KeptAdventure };
  /** The picture that each players' window shows. It is all that such a window reads. */
  screens: { key: string; value: string };
}

let connection: Promise<IDBPDatabase<Stores>> | undefined;

function database(): Promise<IDBPDatabase<Stores>> {
  return (connection ??= openDB<Stores>("tumbledown-adventures", 1, {
    upgrade(empty) {
      empty.createObjectStore("adventures", { keyPath: "id" });
      empty.createObjectStore("screens");
    },
    terminated() {
      connection = undefined;
    },
  }));
}

export function freshId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

export async function keptAdventures(): Promise<KeptAdventure[]> {
  const all = await (await database()).getAll("adventures");
  return all.sort((one, other) => other.changed - one.changed);
}

export async function keptAdventure(id: string): Promise<KeptAdventure | undefined> {
  return (await database()).get("adventures", id);
}

/** Stores an adventure, and returns it as stored: as a copy, if another tab has changed it since. */
export async function keep(adventure: KeptAdventure): Promise<KeptAdventure> {
  const { store, done } = (await database()).transaction("adventures", "readwrite");
  const put = async () => {
    const stored = await store.get(adventure.id);
    const id = stored && stored.revision !== adventure.revision ? freshId() : adventure.id;
    const next = { ...adventure, id, changed: Date.now(), revision: adventure.revision + 1 };
    await store.put(next);
    return next;
  };
  const [next] = await Promise.all([put(), done]);
  return next;
}

export async function discard(id: string): Promise<void> {
  const stores = await database();
  await Promise.all([stores.delete("adventures", id), stores.delete("screens", id)]);
}

/** Tells a players' window that its picture has changed. */
export function screenChannel(id: string): BroadcastChannel {
  return new BroadcastChannel(`tumbledown.screen.${id}`);
}

export async function showOnScreen(id: string, svg: string): Promise<void> {
  await (await database()).put("screens", svg, id);
  const channel = screenChannel(id);
  channel.postMessage(null);
  channel.close();
}

export async function onScreen(id: string): Promise<string> {
  return (await (await database()).get("screens", id)) ?? "";
}
