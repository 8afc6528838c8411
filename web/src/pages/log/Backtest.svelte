<!-- @component Betting systems played over the rolls. -->
<script lang="ts">
  import type { BacktestView } from "$engine/types";

  import { address, type Flags } from "../../browser/address.svelte";
  import FlagFields from "../../components/FlagFields.svelte";
  import HouseRules from "../../components/house/HouseRules.svelte";
  import Remarks from "../../components/Remarks.svelte";
  import { systems } from "../../components/systems";
  import Work from "../../components/Work.svelte";
  import { Latest } from "../../engine/latest.svelte";
  import { ask } from "../../engine/pool";
  import Downloads from "./Downloads.svelte";
  import Entrants from "./Entrants.svelte";
  import Profits from "./Profits.svelte";
  import { heldLog, isOfRolls, rollFlags, withLog } from "./rolls.svelte";

  const query = $derived.by(() => {
    const entrants = systems().map((name): Flags[number] => ["strategy", name]);
    const terms = address.flags.filter(([name]) => name !== "strategy" && !isOfRolls(name));
    return withLog([...entrants, ...rollFlags("dice"), ...terms], heldLog());
  });
  const backtest = Latest.following<BacktestView>((run) => ask("log.backtest", query, run));
</script>

<section class="card stack" aria-busy={backtest.busy}>
  <h2>What each system would have won</h2>
  <Entrants />
  <details>
    <summary>Bankroll, limits and house rules</summary>
    <div class="stack" style:--gap="0.75rem">
      <FlagFields
        fields={[
          ["bankroll", "Bankroll ($)", "500"],
          ["minimum", "Table minimum ($)", "as posted"],
          ["shooters", "Shooters to play", "no limit"],
          ["stop-win", "Quit when up ($)", "no limit"],
          ["stop-loss", "Quit when down ($)", "no limit"],
        ]}
      />
      <div><HouseRules /></div>
    </div>
  </details>
  <Work of={backtest} label="Playing" again="Play the rolls" />

  {#if backtest.value && !backtest.problem}
    {const { chart, svg, table, terms, openings, remarks, caption } = $derived(backtest.value)}
    <div class={["stack", { stale: backtest.stale }]} inert={backtest.stale}>
      <Remarks {remarks} />
      {#each openings as line, place (place)}<p class="small muted">{line}</p>{/each}
      {#key chart}<Profits {chart} />{/key}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
      <div class="figures" role="region" aria-label="Each system's figures" tabindex="0">
        <table>
          <thead class="eyebrow">
            <tr>
              {#each table[0] as heading (heading)}<th scope="col">{heading}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each table.slice(1) as [name, ...figures], row (row)}
              <tr>
                <th scope="row">{name}</th>
                {#each figures as figure, column (column)}<td>{figure}</td>{/each}
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
      <p class="small muted">{terms} {caption}</p>
      <Downloads
        name="backtest"
        {svg}
        files={{
          csv: () => ask("log.backtest_csv", query),
          json: () => ask("log.backtest_json", query),
        }}
      />
    </div>
  {/if}
</section>

<style>
  .figures {
    overflow-x: auto;
  }

  tr > :not(:first-child) {
    text-align: right;
  }

  td {
    white-space: nowrap;
  }

  /* The chart shows the highs and the lows. */
  @media (max-width: 44rem) {
    tr > :is(:nth-child(3), :nth-child(4)) {
      display: none;
    }

    tr > * {
      padding-inline: 0.15rem;
      font-size: 0.8125em;
    }

    thead {
      letter-spacing: 0;
      text-transform: none;
    }
  }
</style>
