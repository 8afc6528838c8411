<!-- @component Many classic games played unseen, on every core. The address gives their number. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";

  import type { SimulationView } from "$engine/types";

  import { address } from "../../browser/address.svelte";
  import { announce } from "../../browser/announcer.svelte";
  import Field from "../../components/Field.svelte";
  import Work from "../../components/Work.svelte";
  import { Latest, type Run } from "../../engine/latest.svelte";
  import { ask, spread, WORKERS } from "../../engine/pool";
  import { filled } from "../../games/address";
  import Ask from "../../games/Ask.svelte";

  const result = new Latest<SimulationView>();
  const games = $derived(address.get("games"));
  // A seed of its own lets it have new dice while the game beside it keeps the ones it has.
  const seed = $derived(address.get("games-seed") ?? address.get("seed"));
  let asking = $state(false);
  let typed = $state("1,000,000");

  async function simulate(run: Run<SimulationView>) {
    const series = await ask("classic.check", { flags: filled({ games, seed }) }, run);
    const shares = Array.from({ length: WORKERS }, (_, index) => ({
      series,
      index,
      parts: WORKERS,
    }));
    const parts = await spread("classic.part", shares, run);
    const view = await ask("classic.join", { seed: series.seed, parts }, run);
    announce(view.figures.map(({ label, count }) => `${label}: ${count}`).join(". "));
    return view;
  }

  /** A link's seed serves the first simulation, and each after that has new dice. */
  async function begin() {
    const given = games === undefined ? filled({ seed }) : [];
    const series = await ask("classic.check", { flags: [["games", typed], ...given] });
    const own = series.seed === address.get("seed") ? undefined : series.seed;
    address.change({ games: String(series.games), "games-seed": own });
  }

  $effect(() => {
    void seed;
    if (games !== undefined) untrack(() => result.run(simulate));
  });
  onDestroy(() => result.cancel());
</script>

<section class="card stack" aria-label="Simulation">
  <div>
    <h2>Play a million games</h2>
    <p class="muted">How often does the shooter win, and how long can a streak run?</p>
  </div>
  <Work of={result} label="Playing" again="Play them after all" />
  {#if result.value && !result.stale && games !== undefined}
    <div class="bar" aria-hidden="true">
      <span style:width="{100 * result.value.win_share}%"></span>
    </div>
    <table>
      <tbody>
        {#each result.value.figures as { label, count, share } (label)}
          <tr>
            <th scope="row">
              {label}
              {#if share}<span class="muted">{share}</span>{/if}
            </th>
            <td>{count}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="small muted seed">Seed <code>{result.value.seed}</code></p>
  {/if}
  <button class="button primary" onclick={() => (asking = true)}>Simulate</button>
</section>

{#if asking}
  <Ask title="How many games?" verb="Play them" onsubmit={begin} onclose={() => (asking = false)}>
    <Field
      label="Games"
      setting="games"
      usual={["1,000", "1M", "100M"]}
      bind:value={typed}
      help="Such as 1,000 or 200M"
    />
  </Ask>
{/if}

<style>
  .bar {
    display: flex;
    overflow: hidden;
    height: 0.8rem;
    border-radius: 1rem;
    background: var(--bad);
  }

  .bar span {
    border-right: 2px solid var(--surface);
    background: var(--good);
  }

  th {
    padding-left: 0;
    font-weight: 400;
  }

  td {
    padding-right: 0;
    font-weight: 700;
    text-align: right;
  }

  .seed {
    overflow-wrap: anywhere;
  }
</style>
