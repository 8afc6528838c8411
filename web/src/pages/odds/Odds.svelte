<!-- @component Every bet at a table, from the cheapest to the dearest. -->
<script lang="ts">
  import type { PriceBoard, Share } from "$engine/types";

  import { address } from "../../browser/address.svelte";
  import { announce } from "../../browser/announcer.svelte";
  import { download } from "../../browser/files";
  import CopyLink from "../../components/CopyLink.svelte";
  import HouseRules from "../../components/house/HouseRules.svelte";
  import Outcomes from "../../components/house/Outcomes.svelte";
  import Icon from "../../components/Icon.svelte";
  import LoadedDice from "../../components/LoadedDice.svelte";
  import Notice from "../../components/Notice.svelte";
  import { Latest } from "../../engine/latest.svelte";
  import { ask } from "../../engine/pool";

  /** An edge this large fills its bar. */
  const FULL_BAR = 0.2;
  /** A longer fraction is left to the JSON. */
  const LONGEST_FRACTION = 11;

  const board = new Latest<PriceBoard>();
  const saving = new Latest<undefined>();

  $effect(() => {
    const query = { flags: address.flags };
    board.run(async (run) => {
      const prices = await ask("odds.board", query, run);
      announce(`The edges at this table: ${prices.table}. ${prices.loaded ?? ""}`);
      return prices;
    });
  });

  function save() {
    saving.run(async () => {
      download("odds.json", await ask("odds.json", { flags: address.flags }));
      return undefined;
    });
  }

  function grade({ value }: Share): string {
    if (value < 0) return "yours";
    return value < 0.02 ? "low" : value < 0.06 ? "middling" : "high";
  }
</script>

<div class="page stack">
  <header class="stack" style:--gap="0.5rem">
    <h1>What every bet costs</h1>
    <p class="muted">
      The house edge is the share of your stake that the casino keeps, on average, each time a bet
      is decided. These are worked out exactly from the rules of the table.
    </p>
  </header>

  <div class="row spread settings">
    <LoadedDice />
    <div class="row">
      <HouseRules />
      <CopyLink />
      <button class="button" onclick={save}><Icon name="download" />JSON</button>
    </div>
  </div>
  <Notice problem={board.problem ?? saving.problem} />

  <div class="stack" aria-busy={board.busy}>
    {#if board.value && !board.problem}
      {const { bets, loaded, stake, with_full_odds } = $derived(board.value)}
      <section class={["baize best", { stale: board.stale }]}>
        {#if loaded}
          <div class="lead stack" style:--gap="0.35rem">
            <h2>{loaded}</h2>
            <p class="small">
              A negative edge is yours. These are for a line bet with all the odds.
            </p>
          </div>
        {:else}
          <h2 class="lead">The best deal at the table is a line bet with all the odds behind it</h2>
        {/if}
        <dl>
          {#each with_full_odds as [bet, edge] (bet)}
            <div>
              <dt>{bet}</dt>
              <dd>{edge.percent}</dd>
            </div>
          {/each}
        </dl>
      </section>

      <div class={["card", { stale: board.stale }]}>
        <table>
          <thead class="eyebrow">
            <tr>
              <th scope="col">Bet, and what it pays</th>
              <th scope="col">House edge</th>
              <th scope="col" class="number">Cost of {stake}</th>
              <th scope="col" class="number wide">Edge a roll</th>
              <th scope="col" class="number wide">Wins</th>
              <th scope="col" class="number wide">Even at</th>
            </tr>
          </thead>
          <tbody>
            {#each bets as { bet, pays, cost, edge, edge_per_roll, win_chance, break_even, outcomes } (bet)}
              <tr>
                <th scope="row">
                  {bet}<span class="small muted">{pays}</span>{#if outcomes.length > 2}<Outcomes
                      {outcomes}
                    />{/if}
                </th>
                <td>
                  <strong>{edge.percent}</strong>
                  {#if edge.value !== 0 && edge.fraction.length <= LONGEST_FRACTION}
                    <span class="small muted wide">= {edge.fraction}</span>
                  {/if}
                  <div class="track">
                    <div
                      class={grade(edge)}
                      style:width="{(100 * Math.abs(edge.value)) / FULL_BAR}%"
                    ></div>
                  </div>
                </td>
                <td class="number">{cost}</td>
                <td class="number wide">{edge_per_roll.percent}</td>
                <td class="number wide">{win_chance.percent}</td>
                <td class="number wide">{break_even}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
      <p class="small muted">
        A push counts as a decision. Rounding to the chip is left out. <span class="wide">
          A bet is even, and favours nobody, at that many rolls for each 7.
        </span>
      </p>
    {/if}
  </div>
</div>

<style>
  .page {
    max-width: 62rem;
  }

  header p {
    max-width: 44rem;
  }

  .settings {
    align-items: end;
  }

  .stale {
    filter: blur(3px);
  }

  .best {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 1rem 2.5rem;
    padding: 1.25rem clamp(1rem, 3vw, 1.75rem);
    border-radius: var(--radius);
  }

  .lead {
    flex: 1 1 16rem;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1.5rem;
    margin: 0;
  }

  dt {
    color: var(--on-felt-muted);
    font-size: 0.875rem;
  }

  dd {
    margin: 0;
    color: var(--brass);
    font: 600 1.6rem var(--display);
  }

  tbody th {
    width: 36%;
  }

  tbody th span {
    display: block;
    font-weight: 400;
  }

  tbody td:first-of-type {
    width: 32%;
  }

  tbody tr:last-child > * {
    border: 0;
  }

  .number {
    text-align: right;
  }

  .track {
    overflow: hidden;
    margin-top: 0.2rem;
    border-radius: 3px;
    background: var(--sunken);
  }

  .track div {
    height: 6px;
  }

  .yours {
    background: var(--series-0);
  }

  .low {
    background: var(--good);
  }

  .middling {
    background: var(--brass);
  }

  .high {
    background: var(--bad);
  }

  @media (max-width: 40rem) {
    .wide {
      display: none;
    }
  }
</style>
