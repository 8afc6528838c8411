<!-- @component The bet that was last touched: what it pays, and what can be done with it. -->
<script lang="ts">
  import type { Gesture, Stack } from "$engine/types";

  import Icon from "../../components/Icon.svelte";

  interface Props {
    /** Left out when the note is about some other bet. */
    bet: string | undefined;
    stack: Stack | undefined;
    /** What it pays and costs, or why the table said no. */
    note: string;
    isRefusal: boolean;
    ongesture: (gesture: Gesture) => void;
  }

  const { bet, stack, note, isRefusal, ongesture }: Props = $props();
</script>

<div class="caption">
  <p data-caption>
    {#if bet}<strong>{bet}{stack ? ` ${stack.stake.amount}` : ""}</strong>{/if}
    <span class={isRefusal ? "bad" : "muted"}>{note}</span>
  </p>
  {#if bet && stack}
    <div role="group" aria-label="Change {bet}">
      <button class="button" aria-label="Take a chip off" onclick={() => ongesture("take_chip")}>
        <Icon name="minus" />
      </button>
      {#if !stack.progress}<button class="button" onclick={() => ongesture("press")}>
          Press
        </button>{/if}
      {#if stack.takes_odds}
        <button class="button" onclick={() => ongesture("most_odds")}>Max odds</button>
      {/if}
      {#if stack.callable}
        <button class="button" onclick={() => ongesture("switch")}>
          {stack.working ? "Call off" : "Call on"}
        </button>
      {/if}
      <button class="button" onclick={() => ongesture("take_down")}>Take down</button>
    </div>
  {/if}
</div>

<style>
  .caption {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.5rem;
    min-width: 0;
  }

  p {
    flex: 1 1 15rem;
    font-size: clamp(0.8rem, 2.5vw, 0.875rem);
    line-height: 1.2;
  }

  p::first-letter {
    text-transform: uppercase;
  }

  [role="group"] {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }

  .button {
    min-width: 2.5rem;
    min-height: 2.1rem;
    padding: 0 0.55rem;
    font-size: 0.8rem;
  }
</style>
