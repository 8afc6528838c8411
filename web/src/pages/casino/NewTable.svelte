<!-- @component Asks for the settings of a new game at the table. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { Flags } from "../../browser/address.svelte";
  import { inUse } from "../../browser/carried";
  import { following, takeAlong } from "../../browser/following.svelte";
  import Field from "../../components/Field.svelte";
  import SystemChoice from "../../components/SystemChoice.svelte";
  import TableChoice from "../../components/TableChoice.svelte";
  import { filled, without } from "../../games/address";
  import Ask from "../../games/Ask.svelte";

  interface Props {
    /** The flags of the game in progress, which fill in what does not follow the user. */
    flags: Flags;
    onbegin: (flags: Flags) => Promise<void>;
    onclose: () => void;
  }

  const { flags, onbegin, onclose }: Props = $props();

  const replaced = following("table").length > 0 ? ["table", "minimum", "odds"] : [];
  const own = untrack(() => without(flags, "seed", ...replaced));
  let fields = $state<Record<string, string | undefined>>(
    Object.fromEntries([...own, ...following("table", "bankroll")]),
  );

  async function begin() {
    const chosen = inUse(filled(fields));
    await onbegin(chosen);
    takeAlong(["table", "bankroll"], chosen);
  }
</script>

<Ask title="A new table" verb="Sit down" onsubmit={begin} {onclose}>
  <Field
    label="Bankroll, in dollars"
    setting="bankroll"
    bind:value={fields.bankroll}
    placeholder="500"
    inputmode="decimal"
  />
  <TableChoice bind:fields />
  <SystemChoice label="Coach me in a system" setting="coach" bind:fields />
  <div class="fields">
    <Field label="Your name" setting="name" bind:value={fields.name} placeholder="Optional" />
    <Field label="Seed" setting="seed" bind:value={fields.seed} placeholder="Drawn at random" />
  </div>
</Ask>
