<!-- @component The dice, the stickman's call and what the roll won or lost. -->
<script lang="ts">
  import Dice from "../../components/felt/Dice.svelte";
  import type { Stickman } from "./stickman.svelte";

  /** The `greeting` is what to say before the first roll. */
  const { stickman, greeting }: { stickman: Stickman; greeting: string } = $props();
  const { roll, gain } = $derived(stickman.called ?? { roll: null, gain: null });
</script>

{#if stickman.faces.length > 0}
  <div class="dice"><Dice faces={stickman.faces} throws={stickman.throws} /></div>
{/if}
<p class={["call", { waiting: stickman.inTheAir }]} data-call>
  {#if roll}
    <b>{roll.total}</b>
    <span class="words">{roll.call}</span>
    {#if gain}<span class={["gain", gain.tone]}>{gain.text}</span>{/if}
  {:else}
    <span class="words">{greeting}</span>
  {/if}
</p>

<style>
  .dice {
    --throw: 4em;

    font-size: clamp(2.1rem, var(--scale, 0cqw) * 4.8, 3.1rem);
  }

  .call {
    display: flex;
    flex: 1 1 8rem;
    align-items: center;
    gap: 0.55rem;
    min-height: 2.9rem;
    line-height: 1.15;
  }

  .waiting {
    visibility: hidden;
  }

  b {
    font: 600 clamp(1.9rem, var(--scale, 0cqw) * 4.4, 2.8rem) / 1 var(--display);
  }

  .words {
    font: 600 clamp(0.95rem, var(--scale, 0cqw) * 2, 1.3rem) / 1.15 var(--display);
  }

  .words::first-letter {
    text-transform: uppercase;
  }

  .gain {
    padding: 0.2em 0.6em;
    border-radius: 1em;
    background: var(--gain-ground, var(--sunken));
    font-weight: 700;
    white-space: nowrap;
  }
</style>
