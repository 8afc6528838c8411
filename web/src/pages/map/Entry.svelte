<!-- @component All that the key says of one room. -->
<script lang="ts">
  import type { KeyedRoom } from "$engine/types";
  import type { Snippet } from "svelte";

  interface Props {
    room: KeyedRoom;
    /** Brings the room with this number into view. */
    onshow: (number: number) => void;
    /** What can be done with it. */
    children?: Snippet;
  }

  const { room, onshow, children }: Props = $props();
</script>

<article>
  <h3>
    <button onclick={() => onshow(room.number)}>{room.number}. {room.name}</button>
    <span class="small muted">{room.size}{room.pinned ? ", pinned" : ""}</span>
  </h3>
  {#if room.description}<p class="aloud">{room.description}</p>{/if}
  {#each room.notes as { heading, text }, index (index)}
    <p class="small"><strong>{heading}.</strong> {text}</p>
  {/each}
  <p class="small">
    <strong>Exits.</strong>
    {room.exits.map(({ way, to }) => `${way} to ${to ?? "a dead end"}`).join("; ")}.
  </p>
  {#if children}<div class="row">{@render children()}</div>{/if}
</article>

<style>
  article {
    display: grid;
    gap: 0.25rem;
    padding-bottom: 1.1rem;
    break-inside: avoid;
    overflow-wrap: anywhere;
  }
  h3 {
    font-size: 1.05rem;
  }
  h3 button {
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font: inherit;
    text-align: left;
    cursor: pointer;
  }
  h3 span {
    font-weight: 400;
  }
  .aloud {
    padding-left: 0.6rem;
    border-left: 3px solid var(--brass);
    font-family: var(--display);
    white-space: pre-line;
  }
</style>
