/** The four ways, on the screen and on the keyboard. */

import type { PlaceExit } from "$engine/types";

export type Way = PlaceExit["way"];

/** The side of a place on the map. */
export const CELL = 100;

/** How far each way is turned from north, in degrees. */
export const TURNS: Record<Way, number> = { north: 0, east: 90, south: 180, west: 270 };

export const WAYS = Object.keys(TURNS) as Way[];

const KEYS: Record<Way, string[]> = {
  north: ["ArrowUp", "w", "k"],
  east: ["ArrowRight", "d", "l"],
  south: ["ArrowDown", "s", "j"],
  west: ["ArrowLeft", "a", "h"],
};

export function wayOf(key: string): Way | undefined {
  return WAYS.find((way) => KEYS[way].includes(key));
}

export function keyOf({ row, col }: { row: number; col: number }): string {
  return `${row},${col}`;
}

/** Returns the address of one of the engine's pictures. As an image it can never be markup. */
export function pictureUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
