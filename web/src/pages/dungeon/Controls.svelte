<!-- @component The buttons for playing. None ever moves, or takes the place of another. -->
<script lang="ts">
  import type { ExplorerView } from "$engine/types";

  import Icon from "../../components/Icon.svelte";
  import { TURNS, type Way, WAYS } from "./compass";
  import type { Hands } from "./hands.svelte";

  const { known, hands }: { known: ExplorerView; hands: Hands } = $props();

  const verb = $derived({ empty: "Go", bow: "Aim", flag: "Flag" }[hands.holding]);
  const isOpen = (way: Way) => known.here.exits.some((exit) => exit.way === way);
</script>

<!-- A button that cannot be used stays focusable, so that the focus is not lost at each step. -->
<section aria-label="Your move" class={hands.holding}>
  {#each WAYS as way (way)}
    <button
      class="button way"
      style:grid-area={way}
      aria-label="{verb} {way}"
      aria-pressed={hands.holding === "bow" ? hands.aimed === way : undefined}
      aria-disabled={!isOpen(way)}
      onclick={() => hands.head(way)}
    >
      <span style:rotate="{TURNS[way] - 90}deg"><Icon name="forward" /></span>
    </button>
  {/each}
  <button
    class={["button", { brass: known.can_take }]}
    style:grid-area="take"
    aria-disabled={!known.can_take}
    onclick={() => hands.command("take")}
  >
    Take
  </button>
  {#if known.has_monsters}
    <button
      class={["button", { brass: hands.finishing }]}
      style:grid-area="shoot"
      aria-label={hands.finishing && "Shoot again"}
      aria-pressed={hands.holding === "bow"}
      aria-disabled={!known.can_shoot}
      onclick={() => (hands.finishing ? hands.command(hands.finishing) : hands.toggle("bow"))}
    >
      {hands.finishing ? "Again" : "Shoot"}
    </button>
  {/if}
  <button class="button" style:grid-area="explore" onclick={() => hands.command("explore")}>
    Explore
  </button>
  <button class="button" style:grid-area="hint" onclick={() => hands.command("hint")}>Hint</button>
  <button
    class="button"
    style:grid-area="flag"
    aria-pressed={hands.holding === "flag"}
    onclick={() => hands.toggle("flag")}
  >
    Flag
  </button>
  <button
    class="button"
    style:grid-area="marks"
    aria-pressed={known.shows_marks}
    onclick={() => hands.command("marks")}
  >
    Marks
  </button>
</section>

<style>
  section {
    display: grid;
    grid-template:
      "take north shoot . explore hint" 2.75rem
      "west south east . flag marks" 2.75rem
      / 1fr 1fr 1fr 0.1rem 1.25fr 1.1fr;
    gap: 0.2rem;
    width: min(100%, 32rem);
    margin-inline: auto;
    padding-top: 0.35rem;
    touch-action: manipulation;
  }

  .button {
    min-width: 0;
    padding: 0;
    border-radius: var(--radius-small);
    font-size: 0.88rem;
  }

  span {
    display: grid;
    font-size: 1.15rem;
  }

  .way[aria-disabled="false"] {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }

  :is(.bow, .flag) .way[aria-disabled="false"] {
    background: var(--bad);
  }

  [aria-pressed="true"] {
    box-shadow: inset 0 0 0 3px var(--brass);
  }

  [aria-disabled="true"] {
    cursor: default;
    opacity: 0.4;
  }
</style>
