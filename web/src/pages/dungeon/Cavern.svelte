<!--
  @component The map of the visited places, in the dark. It is given nothing of any other place.

  Touching it is a short cut: the buttons beside it do all that it does.
-->
<script lang="ts">
  import type { ExplorerView, VisitedPlace } from "$engine/types";

  import { aim, RULER } from "./camera";
  import { beyond, CELL, keyOf, type Position, TURNS, type Way } from "./compass";
  import Contents, { drop } from "./Contents.svelte";
  import Marks from "./Marks.svelte";

  interface Props {
    known: ExplorerView;
    /** The picture of each visited place, by its key. */
    pictures: ReadonlyMap<string, string>;
    symbols: Partial<Record<string, string>>;
    /** Whether the whole grid is in view. */
    whole: boolean;
    /** The way that an arrow is aimed. */
    aimed: Way | undefined;
    /** Hears that a place was touched, or one of its exits. */
    ontouch: (place: VisitedPlace, way?: Way) => void;
  }

  const { known, pictures, symbols, whole, aimed, ontouch }: Props = $props();
  const id = $props.id();

  /** A picture reaches a tenth of a place past each side. */
  const PICTURE = 1.2 * CELL;

  let width = $state(0);
  let height = $state(0);

  const centre = ({ row, col }: Position) =>
    `translate(${(col + 0.5) * CELL}px, ${(row + 0.5) * CELL}px)`;
  const { x, y, size } = $derived(aim(known, [width, height], whole));

  /** Returns the rows or columns in view, each with the pixel of its middle, as many as fit. */
  function ruler(corner: number, pixels: number, count: number) {
    const [first, stride] = [Math.ceil((RULER - corner) / size - 0.5), Math.ceil(22 / size)];
    const indices = Array.from(
      { length: pixels / size / stride + 1 },
      (_, n) => first + n * stride,
    );
    const inGrid = indices.filter((index) => index >= 0 && index < count);
    return inGrid.map((index) => ({ index, middle: corner + (index + 0.5) * size }));
  }

  /** The unvisited places that an exit leads to, each with its way in: from here, if there is one. */
  const ahead = $derived.by(() => {
    const ways = [...known.places, known.here].flatMap((from) =>
      from.exits
        .filter(({ explored }) => !explored)
        .map(({ way }) => ({ from, way, at: beyond(known, from, way) })),
    );
    return Object.entries(Object.fromEntries(ways.map((one) => [keyOf(one.at), one])));
  });
</script>

{#snippet wholeCell(onclick: () => void)}
  <rect
    class="target"
    role="presentation"
    x={-CELL / 2}
    y={-CELL / 2}
    width={CELL}
    height={CELL}
    {onclick}
  />
{/snippet}

<div class="cavern" bind:clientWidth={width} bind:clientHeight={height}>
  {#if width > 0}
    <svg role="img" aria-label="The map of the places that you have visited">
      <defs>
        <radialGradient id="{id}-rock">
          <stop offset="0.62" stop-color="#d6c196" />
          <stop offset="0.78" stop-color="#a98d5c" stop-opacity="0.5" />
          <stop offset="1" stop-color="#5c4526" stop-opacity="0" />
        </radialGradient>
        <radialGradient id="{id}-torch">
          <stop offset="0" stop-color="#ffb23e" stop-opacity="0.5" />
          <stop offset="1" stop-color="#ffb23e" stop-opacity="0" />
        </radialGradient>
        <linearGradient id="{id}-gloom" x2="0" y1="1" y2="0">
          <stop offset="0" stop-color="#2d2218" stop-opacity="0" />
          <stop offset="0.8" stop-color="#2d2218" />
        </linearGradient>
        <pattern id="{id}-grid" width={CELL} height={CELL} patternUnits="userSpaceOnUse">
          <path d="M0 {CELL}V0H{CELL}" />
        </pattern>
      </defs>

      <g class="glides" style:transform="translate({x}px, {y}px) scale({size / CELL})">
        <rect
          class="grid"
          width={known.cols * CELL}
          height={known.rows * CELL}
          fill="url(#{id}-grid)"
        />
        <circle
          class="glides"
          style:transform={centre(known.here)}
          r="190"
          fill="url(#{id}-torch)"
        />
        {#each known.places as place (keyOf(place))}
          <circle
            class="appears"
            style:transform={centre(place)}
            r={place.is_cave ? 96 : 78}
            fill="url(#{id}-rock)"
          />
        {/each}

        {#each known.places as place (keyOf(place))}
          <g class="appears" style:transform={centre(place)} data-place={keyOf(place)}>
            <image
              href={pictures.get(keyOf(place))}
              x={-PICTURE / 2}
              y={-PICTURE / 2}
              width={PICTURE}
              height={PICTURE}
            />
            <Contents {place} isHere={keyOf(place) === keyOf(known.here)} {symbols} />
            {@render wholeCell(() => ontouch(place))}
          </g>
        {/each}

        {#each known.verdict ? [] : ahead as [key, { from, way, at }] (key)}
          <g style:transform={centre(at)} data-ahead={key}>
            <circle class="unknown" r="27" />
            {@render wholeCell(() => ontouch(from, way))}
          </g>
        {/each}

        {#each known.places as place (keyOf(place))}
          {const isHere = $derived(keyOf(place) === keyOf(known.here))}
          <g style:transform={centre(place)}>
            {#each place.exits.filter(({ explored, wraps }) => !explored || wraps) as { way, explored, wraps } (way)}
              <g
                transform="rotate({TURNS[way]})"
                class={["exit", { near: isHere && !known.verdict }]}
              >
                {#if !explored}<path
                    d="M-12.5-36v-16a12.5 12.5 0 0 1 25 0v16z"
                    fill="url(#{id}-gloom)"
                  />{/if}
                <path
                  class={["chevron", { explored }]}
                  d={wraps ? "m-6-49 6-6 6 6m-12-7 6-6 6 6" : "m-6-52 6-6 6 6"}
                />
                <rect
                  class="target"
                  role="presentation"
                  x="-24"
                  y="-75"
                  width="48"
                  height="25"
                  data-exit={way}
                  onclick={() => ontouch(place, way)}
                />
              </g>
            {/each}
          </g>
        {/each}

        {#each known.marks as mark (keyOf(mark))}<g style:transform={centre(mark)}>
            <Marks {mark} isVisited={pictures.has(keyOf(mark))} />
          </g>{/each}
        <g
          class="glides player"
          style:transform="{centre(known.here)} translateY({drop(known.here)}px)"
        >
          {#if aimed}<path
              class="arrow"
              transform="rotate({TURNS[aimed]})"
              d="M0-20v-52m-9 10 9-12 9 12"
            />{/if}
          {#if known.verdict && !known.verdict.won}
            <circle r="13" fill="#2d2218" stroke="#fffcf2" stroke-width="2" />
            <path d="M-5-5 5 5M5-5-5 5" stroke="#fffcf2" stroke-width="3" stroke-linecap="round" />
          {:else}
            <circle r="17.5" cy="1.5" fill="#2d2218" opacity="0.3" />
            <circle r="16" fill="#12573f" stroke="#e6b94f" stroke-width="2.5" />
            <path
              d="M-3-9.5a4 4 0 1 0 .01 0M-10.5 9a7.5 8.5 0 0 1 15 0 13 13 0 0 1-15 0"
              fill="#fffcf2"
            />
            <path d="m5 5 2.5-8" stroke="#fffcf2" stroke-width="1.8" stroke-linecap="round" />
            <path d="M7.6-3c-4-2-1.6-5 .6-8 .6 3 4.2 6.5-.6 8" fill="#ffb23e" />
          {/if}
        </g>
      </g>

      <g class="rulers" data-rulers>
        {#each ruler(x, width, known.cols) as { index, middle } (index)}
          <text class="glides" style:transform="translate({middle}px, {Math.max(y, RULER) - 3}px)">
            {index}
          </text>
        {/each}
        {#each ruler(y, height, known.rows) as { index, middle } (index)}
          <text
            class="glides side"
            style:transform="translate({Math.max(x, RULER) - 11}px, {middle + 4}px)"
          >
            {index}
          </text>
        {/each}
      </g>
    </svg>
  {/if}
</div>

<style>
  .cavern {
    position: absolute;
    inset: 0;
    user-select: none;
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  pattern path,
  .grid {
    stroke: #d6c196;
    stroke-opacity: 0.16;
    stroke-width: 2;
  }

  pattern path {
    fill: none;
    stroke-dasharray: 3 7;
  }

  .rulers {
    fill: #d6c196;
    font-size: 12px;
    font-weight: 700;
    paint-order: stroke;
    stroke: #17110b;
    stroke-width: 3;
    text-anchor: middle;
  }

  .rulers .side {
    text-anchor: start;
  }

  .unknown {
    fill: #17110b;
    fill-opacity: 0.6;
    stroke: #a8956f;
    stroke-dasharray: 2 8;
    stroke-linecap: round;
    stroke-width: 3;
  }

  .glides {
    transition: transform 320ms ease-out;
  }

  .player {
    transition-duration: 180ms;
  }

  .appears {
    animation: appear 450ms ease-out;
  }

  .target {
    fill: transparent;
    cursor: pointer;
    pointer-events: all;
    -webkit-tap-highlight-color: transparent;
  }

  .chevron,
  .arrow {
    fill: none;
    stroke: #a8956f;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 3;
  }

  .near .chevron,
  .exit:hover .chevron {
    stroke: #ffd36b;
  }

  .exit .chevron.explored {
    stroke: #2d2218;
  }

  .arrow {
    filter: drop-shadow(0 0 2px #fff);
    stroke: #c81e3a;
    stroke-width: 5;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
