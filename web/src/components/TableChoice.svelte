<!-- @component The house rules of a form: a preset or a table file, and the minimum. -->
<script lang="ts">
  import { MOST_CARRIED } from "../browser/carried";
  import { readText } from "../browser/files";
  import Field from "./Field.svelte";
  import OpenFile from "./OpenFile.svelte";
  import Segmented from "./Segmented.svelte";

  let { fields = $bindable() }: { fields: Record<string, string | undefined> } = $props();

  const PRESETS = { standard: "Standard", crapless: "Crapless", bubble: "Bubble" };

  const table = $derived(fields.table ?? "standard");
  const tables = $derived(
    Object.entries({ [table]: table, ...PRESETS }).map(([value, label]) => ({ value, label })),
  );

  async function open(file: File) {
    const { name, text } = await readText(file, MOST_CARRIED);
    Object.assign(fields, { table: name, [`file.${name}`]: text, minimum: "", odds: "" });
  }
</script>

<Field
  label="Table minimum ($)"
  setting="minimum"
  placeholder="as posted"
  inputmode="decimal"
  bind:value={fields.minimum}
/>
<Segmented
  label="House rules"
  setting="table"
  options={tables}
  value={table}
  onchange={(value) => (fields.table = value)}
/>
<div class="row">
  <OpenFile label="Open a table file" accept=".toml" catches={false} onopen={open} />
</div>
