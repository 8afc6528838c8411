/** Where the map is looked at from. */

import type { ExplorerView } from "$engine/types";

/** The fewest and the most pixels for a place, when the map follows the player. */
const [SMALLEST, LARGEST] = [66, 150];

/** The room round the explored places, in places, where the next step will be drawn. */
const MARGIN = 0.95;

/** The pixels that the numbers of the rows and columns take, at the left and at the top. */
export const RULER = 14;

/** Where the corner of the grid is in the frame, and the side of a place, in pixels. */
export interface Camera {
  x: number;
  y: number;
  size: number;
}

/**
 * Shows all that is explored in a frame of `width` by `height` pixels. If that would be too small
 * to touch, it follows the player. With `whole` it shows the grid.
 */
export function aim(known: ExplorerView, frame: [number, number], whole: boolean): Camera {
  const [width, height] = [frame[0] - RULER, frame[1] - RULER];
  const edge = known.grade === null ? 0.45 : 0.03;
  const span = (indices: number[], count: number): [number, number] =>
    whole
      ? [-edge, count + edge]
      : [Math.min(...indices) - MARGIN, Math.max(...indices) + 1 + MARGIN];
  const across = span(
    known.places.map(({ col }) => col),
    known.cols,
  );
  const down = span(
    known.places.map(({ row }) => row),
    known.rows,
  );
  const fitting = Math.min(width / (across[1] - across[0]), height / (down[1] - down[0]), LARGEST);
  const size = whole ? fitting : Math.max(fitting, SMALLEST);
  const offset = ([from, to]: [number, number], player: number, pixels: number) => {
    const half = pixels / size / 2;
    const middle =
      to - from <= 2 * half
        ? (from + to) / 2
        : Math.min(Math.max(player + 0.5, from + half), to - half);
    return RULER + pixels / 2 - middle * size;
  };
  const [x, y] = [offset(across, known.here.col, width), offset(down, known.here.row, height)];
  return { x, y, size };
}
