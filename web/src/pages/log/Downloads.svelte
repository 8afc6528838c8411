<!-- @component Buttons that download a chart, and the figures behind it. -->
<script lang="ts">
  import Download from "../../components/Download.svelte";
  import { ask } from "../../engine/pool";

  type Makers = Record<string, () => Promise<string | Uint8Array>>;

  interface Props {
    /** The files' name, without its extension. */
    name: string;
    svg: string;
    /** What makes each other file, by extension. */
    files: Makers;
  }

  const { name, svg, files }: Props = $props();

  const makers: Makers = $derived({
    png: () => ask("press.chart", svg),
    svg: () => Promise.resolve(svg),
    ...files,
  });
</script>

<div class="row">
  {#each Object.entries(makers) as [extension, make] (extension)}
    {const format = $derived(extension.toUpperCase())}
    <Download name="{name}.{extension}" {make} aria-label="Download the {name} as {format}">
      {format}
    </Download>
  {/each}
</div>
