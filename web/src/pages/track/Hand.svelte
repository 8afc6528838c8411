<!-- @component One shooter's rolls, each of which can be touched to mend it. -->
<script lang="ts">
  import type { Thrown } from "$engine/types";

  interface Props {
    label: string;
    rolls: Thrown[];
    /** Whether it keeps to one line, with the newest roll in view. */
    isLatest?: boolean;
    onpick: (roll: Thrown) => void;
  }

  const { label, rolls, isLatest = false, onpick }: Props = $props();

  function keepUp(list: HTMLElement) {
    if (isLatest && rolls.length > 0) list.scrollLeft = list.scrollWidth;
  }
</script>

<ol class={["bare", { latest: isLatest }]} aria-label={label} {@attach keepUp}>
  {#each rolls as roll (roll.number)}
    <li>
      <button
        class={roll.tone}
        aria-label="Mend roll {roll.number}, {roll.total}"
        onclick={() => onpick(roll)}
      >
        {roll.total}
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
    min-height: 2.25rem;
  }

  .latest {
    flex-wrap: nowrap;
    overflow-x: auto;
    scrollbar-width: none;
  }

  button {
    display: block;
    width: 2.25rem;
    height: 2.25rem;
    padding: 0;
    border: 0;
    border-radius: var(--radius-small);
    outline-offset: -3px;
    background: var(--sunken);
    color: var(--ink);
    font-weight: 700;
  }

  .good {
    background: var(--brass);
    color: var(--on-brass);
  }

  .bad {
    background: #a5231d;
    color: #fff;
  }
</style>
