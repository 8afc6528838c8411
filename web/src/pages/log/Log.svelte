<!-- @component A log of rolls: whether the dice show any bias, and how systems would have fared. -->
<script lang="ts">
  import type { Audited } from "$engine/types";

  import type { Flags } from "../../browser/address.svelte";
  import { announce } from "../../browser/announcer.svelte";
  import Work from "../../components/Work.svelte";
  import { Latest } from "../../engine/latest.svelte";
  import { ask } from "../../engine/pool";
  import Audit from "./Audit.svelte";
  import Backtest from "./Backtest.svelte";
  import { heldLog, logName, rollFlags, withLog } from "./rolls.svelte";
  import Source from "./Source.svelte";

  // As text, so that a change to the systems audits nothing again.
  const chosen = $derived(JSON.stringify(rollFlags("log")));
  const isSeeded = $derived(logName() === undefined);
  const held = $derived(heldLog());

  const audit = Latest.following<Audited>(async (run) => {
    const flags = JSON.parse(chosen) as Flags;
    const query = withLog(isSeeded ? [["strategy", "pass-line"], ...flags] : flags, held);
    const call = isSeeded ? "log.audit_seed" : "log.audit";
    const audited = await ask(call, query, run);
    announce(audited.findings.headline);
    return audited;
  });
</script>

<div class="page stack">
  <h1>Are the dice fair, and what would have won?</h1>
  <Source />
  <Work of={audit} label="Reading the rolls" again="Read the rolls" />

  {#if audit.value && !audit.problem}
    <div class={{ stale: audit.stale }} inert={audit.stale} aria-busy={audit.busy}>
      <Audit audited={audit.value} />
    </div>
    {#if audit.value.findings.has_order}
      <Backtest />
    {:else}
      <p class="muted">A tally has no order, so no system can be played over it.</p>
    {/if}
  {/if}
</div>

<style>
  .page {
    max-width: 68rem;
  }
</style>
