<!-- @component Where the rolls come from: typed, pasted or opened, or else thrown from a seed. -->
<script lang="ts">
  import { address } from "../../browser/address.svelte";
  import CopyLink from "../../components/CopyLink.svelte";
  import Fault from "../../components/Fault.svelte";
  import Field from "../../components/Field.svelte";
  import FlagFields from "../../components/FlagFields.svelte";
  import LoadedDice from "../../components/LoadedDice.svelte";
  import OpenFile from "../../components/OpenFile.svelte";
  import Segmented from "../../components/Segmented.svelte";
  import { EXAMPLE, heldLog, logName, logText, openLog, typeLog, useLog } from "./rolls.svelte";

  const READINGS = [
    { value: "", label: "Automatic" },
    { value: "totals", label: "Totals" },
    { value: "pairs", label: "Pairs" },
  ];

  const id = $props.id();
  const columns = $derived(address.all("column"));

  function nameColumns(...names: (string | undefined)[]) {
    address.change({ column: names.map((name) => name ?? "").filter(Boolean) });
  }
</script>

<section class="card stack" style:--gap="0.6rem">
  <div>
    <label for={id}>Your rolls</label>
    <textarea
      {id}
      rows="2"
      spellcheck="false"
      placeholder="Type or paste them, as 7 4 10 6 or as 3-4 2-2 6-4"
      bind:value={() => logText() ?? "", typeLog}></textarea>
  </div>
  <Fault setting="dice" label="Your rolls" />
  <div class="row">
    <OpenFile label="Open a log" accept=".txt,.csv,.tsv,.xlsx,.ods,.json" onopen={openLog} />
    <CopyLink />
    {#if logName() !== undefined}
      <button class="button quiet" onclick={() => useLog()}>Back to the example</button>
    {/if}
  </div>
  {#if heldLog()}
    <p class="small muted">
      {logName()} is open. It does not fit in a link, so a reload closes it.
    </p>
  {/if}

  {#if logName() === undefined}
    <details>
      <summary>Until then, these are rolls from a seed. Change them, or load the dice</summary>
      <div class="stack" style:--gap="0.75rem">
        <FlagFields
          inputmode="text"
          fields={[
            ["length", "Rolls", EXAMPLE.length],
            ["seed", "Seed", EXAMPLE.seed],
          ]}
        />
        <LoadedDice />
      </div>
    </details>
  {:else}
    <details>
      <summary>How to read the log</summary>
      <div class="row reading">
        <Segmented
          label="Reading"
          setting="dice-as"
          options={READINGS}
          value={address.get("dice-as") ?? ""}
          onchange={(reading) => address.change({ "dice-as": reading })}
        />
        <Field
          label="Column"
          setting="column"
          value={columns[0]}
          oninput={(name) => nameColumns(name, name && columns[1])}
        />
        <Field
          label="Column of the second die"
          disabled={columns.length === 0}
          value={columns[1]}
          oninput={(name) => nameColumns(columns[0], name)}
        />
        <Field
          label="Sheet"
          setting="sheet"
          value={address.get("sheet")}
          oninput={(sheet) => address.change({ sheet })}
        />
      </div>
    </details>
  {/if}
</section>

<style>
  label {
    font-size: 0.875rem;
    font-weight: 700;
  }

  textarea {
    display: block;
    width: 100%;
    margin-top: 0.2rem;
    font-family: var(--code);
    resize: vertical;
  }

  .reading {
    align-items: end;
    gap: 0.75rem;
  }
</style>
