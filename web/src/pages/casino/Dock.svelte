<!-- @component The rail in front of the player, which stays in reach at the foot of the screen. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import Call from "./Call.svelte";
  import type { Stickman } from "./stickman.svelte";

  interface Props {
    /** Whose call is repeated here, since the dice on the cloth may be out of view. */
    stickman: Stickman;
    greeting: string;
    /** What takes the call's place on a phone, which has room for only one of them. */
    caption?: Snippet | undefined;
    children: Snippet;
  }

  const { stickman, greeting, caption, children }: Props = $props();
</script>

<div class="dock">
  <div class="said">
    <div class={["call", { yields: caption }]}><Call {stickman} {greeting} /></div>
    {@render caption?.()}
  </div>
  {@render children()}
</div>

<style>
  .dock {
    position: sticky;
    z-index: 5;
    bottom: 0.4rem;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.35rem clamp(0.4rem, 1.5vw, 1.25rem);
    padding: 0.5rem clamp(0.55rem, 1.5vw, 1.1rem);
    border: 1px solid var(--line);
    border-radius: 1.25rem;
    background: var(--surface);
    box-shadow:
      var(--shadow),
      0 -4px 18px -8px rgb(0 0 0 / 35%);
  }

  .said,
  .call {
    display: flex;
    flex: 1 1 100%;
    align-items: center;
    gap: 0.7rem;
    min-width: 0;
  }

  .call.yields {
    flex: 0 0 21rem;
  }

  @media (max-width: 46rem) {
    .dock {
      bottom: 0.2rem;
      row-gap: 0.15rem;
      padding-top: 0.3rem;
    }

    .said {
      min-height: 3.5rem;
    }

    .yields {
      display: none;
    }
  }

  /* Keys must not move the focus to a spot under it. At any other time this would make the page jump. */
  :global(html):has(.dock):has(:global([data-bet]:focus-visible)) {
    scroll-padding-bottom: 10rem;
  }
</style>
