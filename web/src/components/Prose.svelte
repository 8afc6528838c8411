<!-- @component The engine's words, with controls in place of flags, and backticks set as code. -->
<script lang="ts">
  import { getPanel } from "./controls.svelte";

  const { text }: { text: string } = $props();
  const panel = getPanel();
</script>

{#each text.split(/`([^`]+)`/) as part, index (index)}
  {#if index % 2}<code>{part}</code>{:else}{panel.worded(part)}{/if}
{/each}
