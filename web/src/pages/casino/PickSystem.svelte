<!-- @component Offers the systems to watch, at a table like the player's. -->
<script lang="ts">
  import { type Flags, link } from "../../browser/address.svelte";
  import { MOST_CARRIED } from "../../browser/carried";
  import { readText } from "../../browser/files";
  import Library from "../../components/Library.svelte";
  import OpenFile from "../../components/OpenFile.svelte";
  import { without } from "../../games/address";

  const { house, onclose }: { house: Flags; onclose: () => void } = $props();

  function watch(...flags: Flags) {
    // A system gets dice of its own. With the player's seed it would show them their next rolls.
    const table = without(house, "name", "seed", "session", "strategy", "set");
    location.hash = link("casino", [...flags, ...table]);
    onclose();
  }

  async function open(file: File) {
    const { name, text } = await readText(file, MOST_CARRIED);
    watch(["strategy", name], [`file.${name}`, text]);
  }
</script>

<Library title="Watch a system" onpick={(name) => watch(["strategy", name])} {onclose}>
  {#snippet actions()}
    <OpenFile label="Open a system of your own" accept=".craps" catches={false} onopen={open} />
  {/snippet}
</Library>
