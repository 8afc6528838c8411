<!-- @component The sign at the table, which opens a form of the house rules in the link. -->
<script lang="ts">
  import type { HouseForm } from "$engine/types";

  import type { Flags } from "../../browser/address.svelte";
  import { Latest } from "../../engine/latest.svelte";
  import { ask } from "../../engine/pool";
  import Icon from "../Icon.svelte";
  import { houseFlags } from "./house";
  import HouseDialog from "./HouseDialog.svelte";

  const form = new Latest<HouseForm>();
  // As text, so that a change to another flag asks nothing.
  const chosen = $derived(JSON.stringify(houseFlags()));
  let open = $state(false);

  $effect(() => {
    const flags = JSON.parse(chosen) as Flags;
    form.run(() => ask("house.form", { flags }));
  });
</script>

<button class="button" aria-haspopup="dialog" onclick={() => (open = true)}>
  <Icon name="settings" />
  <span>
    House rules
    {#if form.value && !form.stale}<span class="small muted">{form.value.sign}</span>{/if}
  </span>
</button>

{#if open}<HouseDialog onclose={() => (open = false)} />{/if}

<style>
  .muted {
    margin-left: 0.25rem;
    font-weight: 400;
  }
</style>
