<!-- @component What betting systems do to a bankroll: the answer first, then the means to change it. -->
<script lang="ts">
  import type { FullAnalysis, AnalysisView } from "$engine/types";

  import { announce } from "../../browser/announcer.svelte";
  import Notice from "../../components/Notice.svelte";
  import Progress from "../../components/Progress.svelte";
  import Remarks from "../../components/Remarks.svelte";
  import { Latest } from "../../engine/latest.svelte";
  import { ask } from "../../engine/pool";
  import type { Problem } from "../../engine/problem";
  import Details from "./Details.svelte";
  import Results from "./Results.svelte";
  import Session from "./Session.svelte";
  import { solve } from "./solve";
  import { studyFlags } from "../../components/systems";
  import Workbench from "./Workbench.svelte";

  /** Long work waits for a pause in the typing. */
  const PAUSE_MS = 150;

  const query = $derived({ flags: studyFlags() });
  const answer = Latest.following<{ view: AnalysisView; finished?: FullAnalysis }>(async (run) => {
    const asked = query;
    run.show({ view: await ask("analyze.estimate", asked, { signal: run.signal }) });
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    const finished = await solve(asked, false, run);
    announce(`${finished.view.headline} ${finished.view.catch}`);
    return { view: finished.view, finished };
  });
  const analyse = () => answer.retry();
  /** Why the text in the editor is not the text being analysed. */
  let unsent = $state.raw<Problem>();

  const offers = Latest.following(() => ask("analyze.offers", null));

  const view = $derived(answer.value?.view);
  const stale = $derived(answer.stale || unsent !== undefined);
  const finished = $derived(stale ? undefined : answer.value?.finished);
  const standing = $derived.by(() => {
    if (stale) return answer.busy ? "Updating" : "Out of date";
    if (!finished) return "Estimate";
    const exact = finished.view.systems.map((system) => system.is_exact);
    return exact.every(Boolean) ? "Exact" : exact.some(Boolean) ? "Partly exact" : "Simulated";
  });
</script>

<div class="page">
  <section class="answer stack" aria-busy={answer.busy}>
    <div class="status">
      <h1 class="eyebrow">What a system does to a bankroll</h1>
      <div class="work">
        {#if answer.busy && answer.progress !== undefined}
          <Progress
            label="Working it out"
            share={answer.progress}
            oncancel={() => answer.cancel()}
          />
        {:else if !answer.busy && !answer.problem && !finished && !unsent}
          <button class="button quiet" onclick={analyse}>Work it out in full</button>
        {/if}
      </div>
      {#if view}<span class={["badge", { final: finished }]} data-standing>{standing}</span>{/if}
    </div>
    <Notice problem={answer.problem} onretry={answer.problem?.failure ? undefined : analyse} />

    {#if view}
      <div class={["stack", { stale }]} inert={stale}>
        <Remarks remarks={view.remarks.filter(({ tone }) => tone === "bad")} />
        <div class="stack" style:--gap="0.4rem">
          <h2 class="headline">{view.headline}</h2>
          <p class="catch">{view.catch} <span class="muted">{view.terms}</span></p>
          <Remarks remarks={view.remarks.filter(({ tone }) => tone !== "bad")} />
        </div>
        <Results {view} />
      </div>
    {:else if answer.busy}
      <div class="card waiting muted">Counting the ways that the dice can fall…</div>
    {/if}
  </section>

  <aside class="stack" aria-label="The systems and the session">
    <Workbench {view} {stale} {standing} bind:unsent />
    <Session offers={offers.value ?? []} />
  </aside>

  {#if view}
    <div class={["details", { stale }]} inert={stale}><Details {view} {finished} {query} /></div>
  {/if}
</div>

<style>
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1.25rem 2rem;
    padding-top: clamp(0.5rem, 1.5vw, 1.25rem);
  }

  .answer {
    --gap: 0.75rem;
  }

  .status {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 2.5rem;
  }

  .work {
    flex: 1;
    text-align: right;
  }

  .badge {
    flex: none;
    padding: 0.15rem 0.7rem;
    border-radius: 999px;
    background: var(--warn-soft);
    color: var(--warn);
    font-size: 0.875rem;
    font-weight: 700;
  }

  .badge.final {
    background: var(--good-soft);
    color: var(--good);
  }

  .headline {
    font-size: clamp(1.5rem, 1.1rem + 1.8vw, 2.5rem);
    overflow-wrap: anywhere;
  }

  .catch {
    overflow-wrap: anywhere;
    font-size: clamp(1rem, 0.95rem + 0.3vw, 1.15rem);
  }

  .catch span {
    display: block;
    font-size: 0.9375rem;
  }

  .waiting {
    display: grid;
    place-items: center;
    min-height: 36rem;
  }

  @media (max-width: 40rem) {
    .status:has(.work > :global(*)) h1,
    .work :global(.muted) {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  @media (min-width: 64rem) {
    .page {
      grid-template-columns: minmax(0, 1fr) clamp(24rem, 33vw, 29rem);
      grid-template-rows: auto 1fr;
    }

    aside {
      grid-area: 1 / 2 / 3;
      padding-top: 0.5rem;
    }
  }
</style>
