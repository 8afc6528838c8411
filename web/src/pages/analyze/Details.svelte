<!-- @component All that follows the answer: sessions to step through, every figure, and downloads. -->
<script lang="ts">
  import type { FullAnalysis, Query, SystemView, AnalysisView } from "$engine/types";

  import { link } from "../../browser/address.svelte";
  import { filesOf } from "../../browser/carried";
  import CopyLink from "../../components/CopyLink.svelte";
  import Download from "../../components/Download.svelte";
  import Field from "../../components/Field.svelte";
  import FigureTable from "../../components/FigureTable.svelte";
  import Icon from "../../components/Icon.svelte";
  import Notice from "../../components/Notice.svelte";
  import Progress from "../../components/Progress.svelte";
  import Prose from "../../components/Prose.svelte";
  import { colour } from "../../components/series";
  import type { CallOptions } from "../../engine/engine";
  import { Latest } from "../../engine/latest.svelte";
  import { ask } from "../../engine/pool";
  import { solve } from "./solve";
  import Survival from "./Survival.svelte";

  interface Props {
    view: AnalysisView;
    /** The full answer, once there is one. */
    finished: FullAnalysis | undefined;
    query: Query;
  }

  const { view, finished, query }: Props = $props();

  const lasting = new Latest<FullAnalysis>();
  let showsLasting = $state(false);
  let session = $state("1");
  const labels = $derived(view.systems.map(({ label }) => label));

  $effect(() => {
    const [known, asked] = [finished, query];
    if (!showsLasting || !known) return;
    lasting.run(async (run) => (known.chart ? known : solve(asked, true, run)));
    return () => lasting.cancel();
  });

  async function chart(run: CallOptions): Promise<string> {
    const known = finished?.chart ?? (showsLasting && !lasting.stale && lasting.value?.chart);
    const found = known || (await solve(query, true, run)).chart;
    return found ? ask("files.chart", found, run) : "";
  }

  const png = async (run: CallOptions) => ask("press.chart", await chart(run), run);

  function replay(system: SystemView, number: string | number): string {
    return link("casino", [
      ...system.replay,
      ["session", String(number)],
      ...filesOf(system.replay),
    ]);
  }
</script>

<div class="stack">
  <section class="card stack">
    <div class="row spread">
      <h2>Step through a session on the felt</h2>
      <div class="number">
        <Field label="Session number" inputmode="numeric" bind:value={session} />
      </div>
    </div>
    {#each view.systems as system, place (place)}
      <div class="system">
        <div class="row spread">
          <h3><span class="dot" style:background={colour(place)}></span>{system.label}</h3>
          <div class="row">
            {#if finished && system.extremes}
              <a class="button quiet" href={replay(system, system.extremes[0])}>Best</a>
              <a class="button quiet" href={replay(system, system.extremes[1])}>Worst</a>
            {/if}
            <a class="button" href={replay(system, session || 1)} aria-label="Watch {system.label}">
              <Icon name="play" />Watch
            </a>
          </div>
        </div>
      </div>
    {/each}
  </section>

  <details class="card" bind:open={showsLasting}>
    <summary><h2>How long sessions last</h2></summary>
    <Notice problem={lasting.problem} />
    {#if lasting.busy}
      <Progress
        label="Counting rolls"
        share={lasting.progress}
        oncancel={() => (showsLasting = false)}
      />
    {:else if finished && !lasting.stale && lasting.value?.view.survival}
      <Survival plot={lasting.value.view.survival} {labels} />
    {:else if !finished}
      <p class="muted">This comes with the full answer.</p>
    {/if}
  </details>

  <details class="card">
    <summary><h2>Every figure</h2></summary>
    <FigureTable {labels} rows={view.figures} />
    <ul class="small muted">
      {#each view.differences as difference, index (index)}<li>
          On average, {difference}
        </li>{/each}
      {#each view.systems as { label, basis }, place (place)}<li>
          {label}: <Prose text={basis} />
        </li>{/each}
    </ul>
  </details>

  <div class="row" role="group" aria-label="Share and download">
    <CopyLink />
    <Download name="chart.png" make={png} disabled={!finished}>PNG chart</Download>
    <Download name="chart.svg" make={chart} disabled={!finished}>SVG chart</Download>
    <Download name="analysis.csv" make={() => finished?.csv ?? ""} disabled={!finished}>
      CSV
    </Download>
    <Download name="analysis.json" make={() => finished?.json ?? ""} disabled={!finished}>
      JSON
    </Download>
  </div>
</div>

<style>
  section {
    --gap: 0.6rem;
  }

  .number {
    width: 7.5rem;
  }

  .system {
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  summary {
    padding: 0;
  }

  summary h2 {
    display: inline;
    margin-left: 0.25rem;
    color: var(--ink);
  }

  ul {
    margin-bottom: 0;
    padding-left: 1.1rem;
    overflow-wrap: anywhere;
  }
</style>
