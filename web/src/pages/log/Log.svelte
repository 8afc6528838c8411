<!-- @component A log of rolls: whether the dice show any bias, and how systems would have fared. -->
<script lang="ts">
  import type { Audited } from "$engine/types";
  import { onDestroy } from "svelte";

  import type { Flags } from "../../browser/address.svelte";
  import { announce } from "../../browser/announcer.svelte";
  import Notice from "../../components/Notice.svelte";
  import Progress from "../../components/Progress.svelte";
  import { Latest } from "../../engine/latest.svelte";
  import { ask } from "../../engine/pool";
  import Audit from "./Audit.svelte";
  import Backtest from "./Backtest.svelte";
  import { heldLog, logName, rollFlags, withLog } from "./rolls.svelte";
  import Source from "./Source.svelte";

  const audit = new Latest<Audited>();
  // As text, so that a change to the systems audits nothing again.
  const chosen = $derived(JSON.stringify(rollFlags("log")));
  const isSeeded = $derived(logName() === undefined);
  const held = $derived(heldLog());

  function examine() {
    const flags = JSON.parse(chosen) as Flags;
    const query = withLog(isSeeded ? [["strategy", "pass-line"], ...flags] : flags, held);
    const call = isSeeded ? "log.audit_seed" : "log.audit";
    audit.run(async (run) => {
      const audited = await ask(call, query, run);
      announce(audited.findings.headline);
      return audited;
    });
  }

  $effect(examine);
  onDestroy(() => audit.cancel());
</script>

<div class="page stack">
  <h1>Are the dice fair, and what would have won?</h1>
  <Source />
  <Notice problem={audit.problem} onretry={audit.problem?.failure ? undefined : examine} />
  {#if audit.busy && !audit.value}
    <Progress label="Reading the rolls" share={audit.progress} oncancel={() => audit.cancel()} />
  {:else if audit.stale && !audit.busy && !audit.problem}
    <p><button class="button primary" onclick={examine}>Read the rolls</button></p>
  {/if}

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

  .page :global(.stale) {
    filter: blur(3px) grayscale(1);
    transition: filter 150ms 200ms;
  }
</style>
