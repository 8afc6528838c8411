<!-- @component The systems in a backtest, and the ways to add one. -->
<script lang="ts">
  import { MOST_CARRIED } from "../../browser/carried";
  import { readText } from "../../browser/files";
  import Icon from "../../components/Icon.svelte";
  import OpenFile from "../../components/OpenFile.svelte";
  import { colour } from "../../components/series";
  import { addSystem, removeSystem, systems } from "../../components/systems";
  import { Latest } from "../../engine/latest.svelte";
  import { ask } from "../../engine/pool";

  const builtIns = Latest.following(() => ask("strategy.built_ins", null));

  let picked = $state("");
  const others = $derived(builtIns.value?.filter(({ name }) => !systems().includes(name)) ?? []);

  async function open(file: File) {
    const { name, text } = await readText(file, MOST_CARRIED);
    addSystem(name, text);
  }

  function add() {
    if (picked) addSystem(picked);
    picked = "";
  }
</script>

<div class="row">
  {#each systems() as name, place (place)}
    <button
      class="button"
      aria-label="Remove {name}"
      disabled={systems().length === 1}
      onclick={() => removeSystem(place)}
    >
      <span><span class="dot" style:background={colour(place)}></span>{name}</span>
      <Icon name="close" />
    </button>
  {/each}
  <select aria-label="Add a system" bind:value={picked} onchange={add}>
    <option value="">Add a system…</option>
    {#each others as { name } (name)}<option>{name}</option>{/each}
  </select>
  <OpenFile label="Open a strategy" accept=".craps" catches={false} onopen={open} />
</div>

<style>
  button {
    overflow-wrap: anywhere;
  }
</style>
