/** The games that release 0.1.0 kept: a list for each kind in local storage, the latest first. */

import { recall } from "../browser/store";
import type { StoredGame } from "./database";

function isGame(game: unknown): game is Pick<StoredGame, "flags" | "save"> {
  const { flags, save } = (game ?? {}) as Record<string, unknown>;
  const isFlag = (flag: unknown) =>
    Array.isArray(flag) && flag.length === 2 && flag.every((part) => typeof part === "string");
  return typeof save === "string" && Array.isArray(flags) && flags.every(isFlag);
}

export function earlierGames(kind: string): StoredGame[] {
  try {
    const games = (JSON.parse(recall(kind) ?? "[]") as unknown[]).filter(isGame);
    return games.map(({ flags, save }, age) => {
      return { kind, flags, save, summary: "", begun: 0, played: -age };
    });
  } catch {
    return [];
  }
}
