<!-- @component The house rules as a form. Nothing changes until they are used. -->
<script lang="ts">
  import type { HouseForm, HouseRule, SideBetForm } from "$engine/types";
  import { onMount } from "svelte";

  import type { Flags } from "../../browser/address.svelte";
  import { download } from "../../browser/files";
  import { Latest } from "../../engine/latest.svelte";
  import { ask } from "../../engine/pool";
  import Dialog from "../Dialog.svelte";
  import Field from "../Field.svelte";
  import Icon from "../Icon.svelte";
  import Notice from "../Notice.svelte";
  import OpenFile from "../OpenFile.svelte";
  import Segmented from "../Segmented.svelte";
  import { houseFlags, openTable, useTable } from "./house";
  import SideBets from "./SideBets.svelte";

  const { onclose }: { onclose: () => void } = $props();

  const FILE = "house.toml";

  const work = new Latest<unknown>();
  let form = $state.raw<HouseForm>();
  const presets = $derived(form?.presets ?? []);
  let rules = $state<HouseRule[]>([]);
  let showsSideBets = $state(false);
  /** The preset that the form still shows unchanged. */
  let preset = $state<string>();

  async function fill(flags: Flags) {
    const found = await ask("house.form", { flags });
    // A preset replaces the rules, and leaves the side bets that are being written.
    const side_bets = form?.side_bets ?? found.side_bets;
    [form, rules] = [{ ...found, side_bets }, found.fields];
    showsSideBets ||= side_bets.length > 0;
    const name = flags.length === 0 ? "standard" : flags.length === 1 && flags[0]?.[1];
    preset = presets.find((known) => known === name && side_bets.length === 0);
  }

  // Rules that the link gets wrong are mended from the standard ones.
  onMount(() => work.run(() => fill(houseFlags()).catch(() => fill([]))));

  function write() {
    return ask("rules.write", [$state.snapshot(rules), form?.side_bets ?? []]);
  }

  function changeSideBets(side_bets: SideBetForm[]) {
    form &&= { ...form, side_bets };
    preset = undefined;
  }

  function use() {
    work.run(async () => {
      if (preset) useTable(preset);
      else useTable(FILE, await write());
      onclose();
    });
  }

  function save() {
    work.run(async () => download(FILE, await write()));
  }

  function edit(rule: HouseRule, value: string) {
    rule.value = value;
    preset = undefined;
  }
</script>

{#snippet fields(shown: HouseRule[])}
  <div class="fields">
    {#each shown.filter((rule) => !rule.is_switch) as rule (rule.key)}
      {#if rule.choices.length > 0}
        <label class="choice">
          <strong class="small">{rule.label}</strong>
          <select value={rule.value} onchange={(event) => edit(rule, event.currentTarget.value)}>
            {#each rule.choices as choice (choice)}<option>{choice}</option>{/each}
          </select>
        </label>
      {:else}
        <Field label={rule.label} value={rule.value} oninput={(value) => edit(rule, value)} />
      {/if}
    {/each}
  </div>
  {#each shown.filter((rule) => rule.is_switch) as rule (rule.key)}
    <label class="switch">
      <input
        type="checkbox"
        checked={rule.value === "true"}
        onchange={(event) => edit(rule, String(event.currentTarget.checked))}
      />
      {rule.label}
    </label>
  {/each}
{/snippet}

<Dialog title="House rules" width="38rem" {onclose}>
  <Segmented
    label="Start from"
    options={presets.map((value) => ({ value, label: value }))}
    value={preset}
    onchange={(name) => work.run(() => fill([["table", name]]))}
  />
  {@render fields(rules.filter((rule) => !rule.is_payout))}
  {#if form}
    <details bind:open={showsSideBets}>
      <summary>Side bets</summary>
      <SideBets
        {form}
        crapless={rules.some(({ key, value }) => key === "crapless" && value === "true")}
        onchange={changeSideBets}
      />
    </details>
  {/if}
  <details>
    <summary>Payouts</summary>
    {@render fields(rules.filter((rule) => rule.is_payout))}
  </details>
  <div class="row">
    <OpenFile
      label="Open a table file"
      accept=".toml"
      catches={false}
      onopen={(file) => work.run(() => openTable(file).then(onclose))}
    />
    <button class="button" onclick={save}><Icon name="download" />Download</button>
  </div>

  {#snippet actions()}
    {#if work.problem}<div class="problem"><Notice problem={work.problem} /></div>{/if}
    <button class="button primary" disabled={rules.length === 0} onclick={use}>
      Use these rules
    </button>
  {/snippet}
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    align-items: end;
    gap: 0.75rem;
  }

  .problem {
    width: 100%;
  }
</style>
