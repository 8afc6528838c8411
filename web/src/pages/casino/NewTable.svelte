<!-- @component Asks for the settings of a new game at the table. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { Flags } from "../../browser/address.svelte";
  import { KILOBYTE, readText } from "../../browser/files";
  import Field from "../../components/Field.svelte";
  import OpenFile from "../../components/OpenFile.svelte";
  import Segmented from "../../components/Segmented.svelte";
  import { filled, without } from "../../games/address";
  import Ask from "../../games/Ask.svelte";

  interface Props {
    /** The flags of the game in progress, which fill in the form. */
    flags: Flags;
    onbegin: (flags: Flags) => Promise<void>;
    onclose: () => void;
  }

  const { flags, onbegin, onclose }: Props = $props();

  const PRESETS = { standard: "Standard", crapless: "Crapless", bubble: "Bubble" };

  const fields = $state<Record<string, string | undefined>>(
    Object.fromEntries(untrack(() => without(flags, "seed"))),
  );
  const table = $derived(fields.table ?? "standard");
  const tables = $derived(
    Object.entries({ [table]: table, ...PRESETS }).map(([value, label]) => ({ value, label })),
  );

  async function open(file: File) {
    const { name, text } = await readText(file, 64 * KILOBYTE);
    Object.assign(fields, { table: name, [`file.${name}`]: text });
  }

  const isUsed = ([name]: Flags[number]) => !name.startsWith("file.") || name === `file.${table}`;
</script>

<Ask
  title="A new table"
  verb="Sit down"
  onsubmit={() => onbegin(filled(fields).filter(isUsed))}
  {onclose}
>
  <div class="fields">
    <Field
      label="Bankroll, in dollars"
      setting="bankroll"
      bind:value={fields.bankroll}
      placeholder="500"
      inputmode="decimal"
    />
    <Field label="Your name" setting="name" bind:value={fields.name} placeholder="Optional" />
  </div>
  <Segmented
    label="House rules"
    setting="table"
    options={tables}
    value={table}
    onchange={(value) => (fields.table = value)}
  />
  <Field
    label="Seed"
    setting="seed"
    bind:value={fields.seed}
    placeholder="Drawn at random"
    help="The same seed throws the same dice."
  />
  <div><OpenFile label="Open a table file" accept=".toml" catches={false} onopen={open} /></div>
</Ask>
