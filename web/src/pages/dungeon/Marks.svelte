<!-- @component What the player has flagged, shot at or proved of one place, round its centre. -->
<script lang="ts">
  import type { PlaceNote } from "$engine/types";

  const { mark }: { mark: PlaceNote } = $props();
</script>

{#if mark.is_hinted}<circle class="hint" r="34" />{/if}
{#if mark.is_flagged}<path class="flag" d="M-8 8v-34l22 8-22 8" data-flag />{/if}
{#each mark.words as words, index (words)}
  <text class={{ safe: mark.is_safe }} y={(mark.is_flagged ? 26 : 5) + 17 * index}>{words}</text>
{/each}

<style>
  .hint {
    fill: none;
    stroke: #ffd36b;
    stroke-dasharray: 7 6;
    stroke-width: 3;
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
    font-size: 14px;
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
