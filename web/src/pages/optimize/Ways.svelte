<!-- @component Ways to bet, each with a bar for its chance of the goal. -->
<script lang="ts">
  import type { WayToGoal } from "$engine/types";

  const { ways }: { ways: WayToGoal[] } = $props();
  const highest = $derived(Math.max(...ways.map(({ chance }) => chance)));
</script>

<ul class="stack bare" style:--gap="0.6rem">
  {#each ways as { name, chance, percent, is_best } (name)}
    <li class={{ best: is_best }}>
      <span>{name}</span><strong>{percent}</strong>
      <div style:width="{(100 * chance) / highest}%"></div>
    </li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.15rem 1rem;
  }

  div {
    grid-column: 1 / -1;
    height: 0.5rem;
    border-radius: 0.25rem;
    background: var(--line-strong);
  }

  .best {
    color: var(--accent);
    font-weight: 700;
  }

  .best div {
    background: var(--accent);
  }
</style>
