/** The four ways, on the screen and on the keyboard. */

import type { ExplorerView, PlaceExit, VisitedPlace } from "$engine/types";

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

export type Position = Pick<VisitedPlace, "row" | "col">;

export function keyOf({ row, col }: Position): string {
  return `${row},${col}`;
}

/** Returns the position one step on, across the edge if need be. */
export function beyond({ rows, cols }: ExplorerView, { row, col }: Position, way: Way): Position {
  const [down, across] = { north: [-1, 0], east: [0, 1], south: [1, 0], west: [0, -1] }[way];
  return { row: (row + rows + (down ?? 0)) % rows, col: (col + cols + (across ?? 0)) % cols };
}

/** Returns the address of one of the engine's pictures. As an image it can never be markup. */
export function pictureUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
