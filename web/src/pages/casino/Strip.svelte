<!-- @component The latest rolls, the shooter's count, and how far the bonus bets have come. -->
<script lang="ts">
  import type { Stack, StripView } from "$engine/types";

  const { strip, stacks }: { strip: StripView; stacks: Stack[] } = $props();
</script>

<div class="strip small">
  <span data-shooter>{strip.shooter}</span>
  <ol class="bare" aria-label="The latest rolls, the newest first">
    {#each strip.rolls.toReversed() as { number, total, tone, call } (number)}<li
        class={tone}
        title={call}
      >
        {total}
      </li>{/each}
  </ol>
  {#each stacks.filter(({ progress }) => progress) as { bet, progress } (bet)}<b>
      {bet}
      {progress}
    </b>{/each}
</div>

<style>
  .strip {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.1rem 0.6rem;
    padding: 0.25rem 0.3rem 0;
    color: var(--on-felt-muted);
  }
  ol {
    display: flex;
    flex: 1 1 8rem;
    flex-wrap: wrap;
    gap: 0.2rem;
    height: 1.4rem;
    overflow: hidden;
  }
  li {
    width: 1.4rem;
    border-radius: 0.3rem;
    background: rgb(0 0 0 / 30%);
    color: var(--on-felt);
    font-weight: 700;
    line-height: 1.4rem;
    text-align: center;
  }
  li.good {
    background: var(--brass);
    color: var(--on-brass);
  }
  li.bad {
    background: #a5231d;
    color: #fff;
  }
  b {
    color: var(--brass);
  }
</style>
