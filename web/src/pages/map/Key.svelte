<!-- @component The rooms of a floor, to read aloud, and the figures of the creatures. -->
<script lang="ts">
  import type { KeyedRoom, Preview } from "$engine/types";
  import type { Snippet } from "svelte";

  import Entry from "./Entry.svelte";

  interface Props {
    preview: Preview;
    onshow: (number: number) => void;
    /** The buttons of a room. */
    actions: Snippet<[KeyedRoom]>;
  }

  const { preview, onshow, actions }: Props = $props();

  const PAGE = 60;

  let shown = $state(PAGE);
</script>

<section class="card stack" aria-label="The key">
  <h2>The key</h2>
  <div class="columns">
    {#each preview.key.slice(0, shown) as room (room.number)}
      <Entry {room} {onshow}>{@render actions(room)}</Entry>
    {/each}
  </div>
  {#if preview.key.length > shown}
    <p><button class="button" onclick={() => (shown += PAGE)}>More rooms</button></p>
  {/if}
  {#if preview.credit}
    <h2>Creatures</h2>
    <div class="columns">
      {#each preview.creatures as { heading, text } (heading)}
        <p class="small creature"><strong>{heading}.</strong> {text}</p>
      {/each}
    </div>
    <p class="small muted credit">5E compatible. {preview.credit}</p>
  {/if}
</section>

<style>
  .columns {
    columns: 19rem;
    column-gap: 2rem;
  }
  .creature {
    padding-bottom: 0.8rem;
    break-inside: avoid;
    white-space: pre-line;
  }
  .credit {
    overflow-wrap: anywhere;
  }
</style>
