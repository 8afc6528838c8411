<!-- @component Asks where and when a night was, for its money, and for a system to follow. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { Flags } from "../../browser/address.svelte";
  import { inUse } from "../../browser/carried";
  import Field from "../../components/Field.svelte";
  import SystemChoice from "../../components/SystemChoice.svelte";
  import TableChoice from "../../components/TableChoice.svelte";
  import { filled } from "../../games/address";
  import Ask from "../../games/Ask.svelte";

  interface Props {
    flags: Flags;
    onsave: (flags: Flags) => Promise<void>;
    onclose: () => void;
  }

  const { flags, onsave, onclose }: Props = $props();
  let fields = $state<Record<string, string | undefined>>(Object.fromEntries(untrack(() => flags)));

  function save() {
    const given = inUse(filled(fields));
    return onsave(given.map(([name, value]) => [name, name.includes(".") ? value : value.trim()]));
  }
</script>

<Ask title="This night" verb="Keep" onsubmit={save} {onclose}>
  <SystemChoice label="Follow a system" setting="strategy" bind:fields />
  <div class="fields">
    <Field label="Buy-in ($)" setting="buy-in" inputmode="decimal" bind:value={fields["buy-in"]} />
    <Field
      label="Cash-out ($)"
      setting="cash-out"
      inputmode="decimal"
      placeholder="when you leave"
      bind:value={fields["cash-out"]}
    />
    <Field label="Date" setting="date" type="date" bind:value={fields.date} />
    <Field label="Place" setting="place" autocapitalize="words" bind:value={fields.place} />
  </div>
  <TableChoice bind:fields />
</Ask>
