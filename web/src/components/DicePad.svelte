<!-- @component Takes a roll of real dice in one tap: on its two dice, or on its total. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import Die from "./Die.svelte";

  interface Props {
    /** Hears a roll such as `3-4` or `7`. */
    onroll: (roll: string) => void;
    /** One more key, after the 12. */
    children?: Snippet;
  }

  const { onroll, children }: Props = $props();

  const FACES = [1, 2, 3, 4, 5, 6];
  const TOTALS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
  const PAIRS = TOTALS.flatMap((total) =>
    FACES.filter((low) => 2 * low <= total && total - low <= 6).map(
      (low) => [low, total - low] as const,
    ),
  );
</script>

<div class="pad">
  <div class="pairs" role="group" aria-label="Both dice">
    {#each PAIRS as [low, high] (`${low}-${high}`)}
      <button
        type="button"
        class={["button", { odd: (low + high) % 2, seven: low + high === 7 }]}
        aria-label="{low} and {high}"
        onclick={() => onroll(`${low}-${high}`)}
      >
        <span><Die face={low} /><Die face={high} /></span>
        <small class="muted">{low + high}</small>
      </button>
    {/each}
  </div>
  <div class="totals" role="group" aria-label="The total">
    {#each TOTALS as total (total)}
      <button
        type="button"
        class={["button", { seven: total === 7 }]}
        onclick={() => onroll(String(total))}
      >
        {total}
      </button>
    {/each}
    {@render children?.()}
  </div>
</div>

<style>
  .pad,
  .pad > div {
    display: grid;
    gap: 3px;
    user-select: none;
  }

  .pad {
    gap: 0.5rem;
  }

  .pairs {
    grid-template-columns: repeat(7, minmax(0, 1fr));
  }

  .totals {
    grid-template-columns: repeat(6, minmax(0, 1fr));
    font: 600 1.4rem var(--display);
  }

  .pad :global(.button) {
    flex-direction: column;
    gap: 1px;
    min-width: 0;
    min-height: clamp(2.75rem, 7dvh, 4rem);
    padding: 0;
    border-radius: var(--radius-small);
  }

  .pad .odd {
    background: var(--sunken);
  }

  .pad .seven {
    border-color: var(--bad);
    background: var(--bad-soft);
  }

  .pad :global(.button:active) {
    background: var(--brass);
  }

  span {
    display: flex;
    gap: 2px;
    font-size: clamp(1rem, 4.7vw, 1.4rem);
  }
</style>
