<!-- @component Every night, with what it won or lost beside what was to be expected. -->
<script lang="ts">
  import type { SeasonView } from "$engine/types";

  import { link } from "../../browser/address.svelte";
  import { announce } from "../../browser/announcer.svelte";
  import { MEGABYTE, readText } from "../../browser/files";
  import Download from "../../components/Download.svelte";
  import Icon from "../../components/Icon.svelte";
  import Notice from "../../components/Notice.svelte";
  import OpenFile from "../../components/OpenFile.svelte";
  import Work from "../../components/Work.svelte";
  import { Latest } from "../../engine/latest.svelte";
  import { ask } from "../../engine/pool";
  import { Problem } from "../../engine/problem";
  import Ask from "../../games/Ask.svelte";
  import type { Shelved } from "../../games/shelf.svelte";
  import { addNights, allNights, keyOf, recordOf, shelf } from "./nights.svelte";
  import { toLog } from "./to-log";

  const FULL = new Problem(
    "storage is full or blocked, so a reload would lose rolls",
    "download your nights, or delete one to make room",
  );

  const season = Latest.following<{ nights: Shelved[]; view: SeasonView }>(async (run) => {
    const nights = await allNights();
    return {
      nights,
      view: await ask("track.season", nights.map(recordOf), { signal: run.signal }),
    };
  });
  const records = $derived(season.value?.nights.map(recordOf).reverse() ?? []);
  let doomed = $state.raw<{ night: Shelved; title: string }>();
  let added = $state("");

  async function open(file: File) {
    added = "";
    const read = await ask("track.read", await readText(file, 16 * MEGABYTE));
    added = `New nights: ${await addNights(read)} of the ${read.length} in ${file.name}.`;
    announce(added);
    season.retry();
  }

  async function remove() {
    if (doomed) await shelf.delete(doomed.night);
    season.retry();
  }
</script>

<svelte:document onvisibilitychange={() => document.hidden || season.retry()} />

<div class="page stack" aria-busy={season.busy}>
  <header class="row spread">
    <h1>Your nights</h1>
    <a class="button primary" href={link("track", { night: "new" })}>
      <Icon name="plus" />New night
    </a>
  </header>
  <Notice problem={shelf.isFull ? FULL : undefined} />
  <Work of={season} label="Adding up" again="Add them up" />

  {#if season.value?.nights.length}
    {const { nights, view } = $derived(season.value)}
    <dl class="baize">
      <div>
        <dt>Won or lost, in {view.counted}</dt>
        <dd data-total>{view.net.text}</dd>
      </div>
      <div>
        <dt>To be expected</dt>
        <dd data-expected>{view.expected}</dd>
      </div>
    </dl>
    <ul class="bare stack" style:--gap="0.5rem">
      {#each nights as night, place (place)}
        {const { title, rolls, net, expected } = $derived(
          view.nights[place] ?? { title: "", rolls: "", net: null, expected: null },
        )}
        <li class="card">
          <a href={link("track", { night: keyOf(night) })}>
            <strong>{title || "A night"}</strong>
            <strong class={net?.tone}>{net?.text ?? "No cash-out"}</strong>
            <span class="small muted">{rolls}</span>
            <span class="small muted">{expected ? `expected ${expected}` : ""}</span>
          </a>
          <div class="row spread small">
            <button
              class="button"
              disabled={recordOf(night).rolls.length === 0}
              onclick={() => toLog([recordOf(night)])}
            >
              Audit and backtest
            </button>
            <button class="button quiet" onclick={() => (doomed = { night, title })}>Delete</button>
          </div>
        </li>
      {/each}
    </ul>
    <p class="small muted">
      Only nights with a cash-out are summed. What was to be expected is the average result of the
      night's system over as many rolls of fair dice, or with no system of the table minimum on the
      pass line.
    </p>
  {:else if season.value}
    <p class="muted">No night is kept in this browser yet.</p>
  {/if}

  <div class="row" role="group" aria-label="All nights">
    {#if records.length > 0}
      <button
        class="button"
        disabled={records.every(({ rolls }) => rolls.length === 0)}
        onclick={() => toLog(records)}
      >
        Audit and backtest all
      </button>
      <Download name="nights.csv" make={() => ask("track.write", records)}>CSV</Download>
    {/if}
    <OpenFile label="Open a CSV" accept=".csv" onopen={open} />
  </div>
  {#if added}<p>{added}</p>{/if}
</div>

{#if doomed}
  <Ask
    title="Delete this night?"
    verb="Delete it"
    onsubmit={remove}
    onclose={() => (doomed = undefined)}
  >
    <p>{doomed.title}: its rolls and its money go for good.</p>
  </Ask>
{/if}

<style>
  .page {
    max-width: 44rem;
    overflow-wrap: anywhere;
  }

  dl {
    display: flex;
    justify-content: space-between;
    gap: 1rem;
    margin: 0;
    padding: 0.9rem 1rem;
    border-radius: var(--radius);
  }

  dt {
    color: var(--on-felt-muted);
    font-size: 0.875rem;
  }

  dd {
    margin: 0;
    font: 600 1.5rem var(--display);
  }

  li {
    padding-block: 0.6rem;
  }

  li a {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 1rem;
    margin-bottom: 0.4rem;
    color: inherit;
    text-decoration: none;
  }

  li a > :first-child {
    color: var(--accent);
    text-decoration: underline;
  }

  li a > :nth-child(even) {
    text-align: right;
  }
</style>
