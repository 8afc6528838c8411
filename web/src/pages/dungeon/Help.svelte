<!-- @component How to play in the dungeon. -->
<script lang="ts">
  import type { ExplorerView } from "$engine/types";

  import Dialog from "../../components/Dialog.svelte";
  import Keys from "../../games/Keys.svelte";

  const { known, onclose }: { known: ExplorerView; onclose: () => void } = $props();
</script>

<Dialog title="How to play" width="34rem" {onclose}>
  <p>Touch a dotted ring to step into it, or a place on the map to walk back there.</p>
  <ul>
    {#each known.rules as rule (rule)}<li>{rule}</li>{/each}
    {#if known.grade !== null}
      <li>Explore goes on only from places that gave no warning. The rest is yours to work out.</li>
      <li>A hint says where to look, then why, then the step. Each counts, and so do the marks.</li>
    {/if}
  </ul>
  <Keys
    keys={[
      [["←", "↑", "↓", "→"], "Walk. So do w, a, s and d"],
      [["t", "Space"], "Take what lies here"],
      [["f"], "Shoot: then a way, then the number of caves"],
      [["o"], "Explore: walk on where it is safe, picking things up"],
      [["i"], "Ask for a hint"],
      [["p"], "Flag a pit: then its way"],
      [["m"], "Show or hide what is proved"],
      [["x"], "Leave by the way out"],
      [["z"], "Show the whole grid, or follow the player"],
    ]}
  />
</Dialog>

<style>
  ul {
    margin: 0;
    padding-left: 1.2rem;
  }
</style>
