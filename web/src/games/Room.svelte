<!-- @component The frame of a game's page: its name and tools, the game, and a column beside it. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    busy: boolean;
    /** Buttons beside the title. */
    tools: Snippet;
    children: Snippet;
    aside: Snippet;
  }

  const { title, busy, tools, children, aside }: Props = $props();
</script>

<div class="page room" aria-busy={busy}>
  <header class="row spread">
    <h1>{title}</h1>
    <div class="row">{@render tools()}</div>
  </header>
  <div class="stack game">{@render children()}</div>
  <div class="stack aside">{@render aside()}</div>
</div>

<style>
  .room {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem 1.25rem;
    max-width: 90rem;
    padding-top: clamp(0.5rem, 1.2vw, 1rem);
  }

  h1 {
    min-width: 0;
    font-size: clamp(1.35rem, 1.1rem + 1vw, 1.9rem);
    overflow-wrap: anywhere;
  }

  header :global(.button) {
    font-size: 0.9rem;
  }

  .game,
  .aside {
    --gap: 0.75rem;
  }

  @media (max-width: 40rem) {
    .room {
      row-gap: 0.4rem;
      padding-top: 0.35rem;
    }

    header .row {
      gap: 0.3rem;
    }

    header :global(.button) {
      min-height: 2.25rem;
      padding-inline: 0.65rem;
    }

    header :global(.button svg:not(:only-child)),
    header :global(.wide-only) {
      display: none;
    }
  }

  @media (min-width: 70rem) {
    .room {
      grid-template-columns: minmax(0, 1fr) 19rem;
    }

    header {
      grid-column: 1 / -1;
    }
  }
</style>
