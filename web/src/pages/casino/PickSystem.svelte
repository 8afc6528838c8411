<!-- @component Offers the systems to watch, at a table like the player's. -->
<script lang="ts">
  import { type Flags, link } from "../../browser/address.svelte";
  import { inUse, isCarried, MOST_CARRIED } from "../../browser/carried";
  import { readText } from "../../browser/files";
  import { following } from "../../browser/following.svelte";
  import Library from "../../components/Library.svelte";
  import OpenFile from "../../components/OpenFile.svelte";
  import { without } from "../../games/address";

  const { house, onclose }: { house: Flags; onclose: () => void } = $props();

  const files = following("systems").filter(([name]) => isCarried(name));
  const own = files.map(([name]) => name.replace("file.", ""));

  function watch(...flags: Flags) {
    // A system gets dice of its own. With the player's seed it would show them their next rolls.
    const table = without(house, "name", "seed", "session", "strategy", "set", "coach");
    location.hash = link(
      "casino",
      inUse(Object.entries(Object.fromEntries([...files, ...table, ...flags]))),
    );
    onclose();
  }

  async function open(file: File) {
    const { name, text } = await readText(file, MOST_CARRIED);
    watch(["strategy", name], [`file.${name}`, text]);
  }
</script>

<Library title="Watch a system" {own} onpick={(name) => watch(["strategy", name])} {onclose}>
  {#snippet actions()}
    <OpenFile label="Open a system of your own" accept=".craps" catches={false} onopen={open} />
  {/snippet}
</Library>
