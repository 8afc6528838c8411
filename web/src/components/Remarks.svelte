<!-- @component What must be known before the figures are read. Grave remarks stand out. -->
<script lang="ts">
  import type { Line } from "$engine/types";

  import Prose from "./Prose.svelte";

  const { remarks }: { remarks: Line[] } = $props();
</script>

{#each remarks as { tone, text }, place (place)}
  <p class={["small", tone === "bad" ? "grave" : "muted"]}><Prose {text} /></p>
{/each}

<style>
  p {
    overflow-wrap: anywhere;
  }

  .grave {
    padding: 0.5rem 0.8rem;
    border-radius: var(--radius-small);
    background: var(--warn-soft);
  }
</style>
