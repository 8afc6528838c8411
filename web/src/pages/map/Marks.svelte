<!-- @component Tints over some squares of a map: those that the players see, and the one that is chosen. -->
<script lang="ts">
  import type { ClickableFloor } from "$engine/types";

  import type { Found } from "./kept";

  interface Props {
    /** The left, top, width and height of the first square, as shares of the picture's. */
    cell: [number, number, number, number];
    squares: ClickableFloor;
    found: Found | undefined;
    chosen: [number, number] | undefined;
  }

  const { cell, squares, found, chosen }: Props = $props();

  const square = ([x, y]: [number, number]) => `M${x} ${y}h1v1h-1z`;
  const seen = $derived.by(() => {
    if (!found) return "";
    const rows = squares.rooms.flatMap((row, y) =>
      row.map((room, x) => (found.rooms.includes(room) ? square([x, y]) : "")),
    );
    return [...rows, ...found.doors.map(square)].join("");
  });
</script>

<svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
  <g transform="translate({cell[0]} {cell[1]}) scale({cell[2]} {cell[3]})">
    <path d={seen} fill="#23824a" opacity="0.3" />
    {#if chosen}<path d={square(chosen)} fill="none" stroke="#1558d6" stroke-width="0.18" />{/if}
  </g>
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
</style>
