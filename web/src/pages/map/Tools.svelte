<!-- @component What can be done to the chosen square. The engine judges each edit, and says why it refuses one. -->
<script lang="ts">
  import type { ClickableFloor } from "$engine/types";

  import Field from "../../components/Field.svelte";
  import Segmented from "../../components/Segmented.svelte";
  import type { Adventure } from "./adventure.svelte";

  type Spot = [x: number, y: number];

  interface Props {
    adventure: Adventure;
    squares: ClickableFloor;
    chosen: Spot | undefined;
  }

  let { adventure, squares, chosen = $bindable() }: Props = $props();

  const TOOLS = [
    { value: "choose", label: "Choose" },
    { value: "dig", label: "Dig" },
    { value: "fill", label: "Fill" },
  ];
  const DOORS = { open: "Open", door: "Door", secret: "Secret", locked: "Locked" };
  const DOOR_SYMBOLS: Partial<Record<string, string>> = { "+": "door", S: "secret", L: "locked" };

  let tool = $state("choose");
  /** The square whose thing the next click moves. */
  let moving = $state<string>();

  const at = $derived(chosen?.join(",") ?? "");
  const symbol = $derived(chosen && squares.symbols[chosen[1]]?.[chosen[0]]);
  const door = $derived(DOOR_SYMBOLS[symbol ?? ""]);
  const thing = $derived(door ? "door" : squares.things.find(([x, y]) => `${x},${y}` === at)?.[2]);

  /** Takes a click on a square. */
  export function pick(spot: Spot) {
    if (moving) void adventure.edit("move", moving, "to", spot.join(","));
    else if (tool !== "choose") void adventure.edit(tool, spot.join(","));
    [chosen, moving] = [spot, undefined];
  }

  function type(text: string) {
    const [, x, y] = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text) ?? [];
    if (x && y) pick([Number(x), Number(y)]);
  }
</script>

<div class="row tools">
  <Segmented
    label="A click on the map will"
    options={TOOLS}
    value={tool}
    onchange={(value) => (tool = value)}
  />
  <div class="square">
    <Field
      label="Square"
      placeholder="12,7"
      value={at}
      onchange={({ currentTarget }) => type(currentTarget.value)}
    />
  </div>
</div>
{#if moving}
  <p class="row">
    Click where it should go.
    <button class="button" onclick={() => (moving = undefined)}>Leave it</button>
  </p>
{:else if chosen && symbol}
  <div class="row" role="group" aria-label="This square">
    {#if !squares.rooms[chosen[1]]?.[chosen[0]]}
      {#each Object.entries(DOORS) as [kind, label] (kind)}
        <button
          class={["button", { primary: kind === door }]}
          aria-pressed={kind === door}
          onclick={() => adventure.edit("door", at, kind)}
        >
          {label}
        </button>
      {/each}
    {/if}
    {#if thing}<button class="button" onclick={() => (moving = at)}>Move the {thing}</button>{/if}
    {#if "#o".includes(symbol)}
      <button class="button" onclick={() => adventure.edit("dig", at)}>Dig it</button>
    {:else}
      <button class="button" onclick={() => adventure.edit("fill", at)}>Fill it</button>
    {/if}
  </div>
{/if}

<style>
  .tools {
    align-items: end;
  }
  .square {
    width: 5.5rem;
  }
</style>
