<!-- @component What the player has flagged, shot at or proved of one place, round its centre. -->
<script lang="ts">
  import type { PlaceNote } from "$engine/types";

  const { mark, isVisited }: { mark: PlaceNote; isVisited: boolean } = $props();

  /** A visited place shows what is in it, which words would only hide. */
  const lines = $derived(
    isVisited
      ? []
      : [...(mark.finding?.split(/ (?=\S+$)/) ?? []), ...(mark.shot ? [mark.shot] : [])],
  );
</script>

{#if mark.is_clue}<rect class="clue" x="-46" y="-46" width="92" height="92" rx="14" data-lit />{/if}
{#if mark.is_hinted}<circle class="hint" r="36" data-hinted />{/if}
{#if mark.is_flagged}<path class="flag" d="M-8 12v-38l28 10-28 10" data-flag />{/if}
{#each lines as words, index (words)}
  <text
    class={{ safe: mark.is_safe }}
    y={(mark.is_flagged ? 32 : 17 - 10 * lines.length) + 20 * index}
  >
    {words}
  </text>
{/each}

<style>
  .clue {
    fill: none;
    stroke: #6fc3ff;
    stroke-width: 5;
  }
  .hint {
    fill: none;
    stroke: #ffd36b;
    stroke-dasharray: 10 7;
    stroke-width: 6;
  }
  .flag {
    fill: #e8483f;
    stroke: #f8f2e2;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.5;
  }
  text {
    fill: #ffab98;
    font-size: 20px;
    font-weight: 700;
    paint-order: stroke;
    stroke: #17110b;
    stroke-width: 4;
    text-anchor: middle;
  }
  .safe {
    fill: #a5e6a8;
  }
</style>
