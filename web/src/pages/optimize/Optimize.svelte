<!-- @component The way to bet that gives the best chance of turning a bankroll into a goal. -->
<script lang="ts">
  import type { Optimized } from "$engine/types";

  import { address, link } from "../../browser/address.svelte";
  import { announce } from "../../browser/announcer.svelte";
  import { MOST_CARRIED } from "../../browser/carried";
  import CopyLink from "../../components/CopyLink.svelte";
  import Download from "../../components/Download.svelte";
  import FlagFields from "../../components/FlagFields.svelte";
  import { houseFlags } from "../../components/house/house";
  import HouseRules from "../../components/house/HouseRules.svelte";
  import Segmented from "../../components/Segmented.svelte";
  import Work from "../../components/Work.svelte";
  import { Latest } from "../../engine/latest.svelte";
  import { ask } from "../../engine/pool";
  import { Problem } from "../../engine/problem";
  import Plays from "./Plays.svelte";
  import Ways from "./Ways.svelte";

  const FILE = "best.craps";
  const SIDES = [
    { value: "both", label: "Either" },
    { value: "pass", label: "Pass" },
    { value: "dont", label: "Don't pass" },
  ];

  const answer = Latest.following<Optimized>(async (run) => {
    const found = await ask("optimize.run", { flags: address.flags }, run);
    announce(`${found.advice.headline} ${found.advice.first_bet}`);
    return found;
  });

  function text({ strategy }: Optimized): string {
    if ("Err" in strategy) throw Problem.of(strategy.Err);
    return strategy.Ok;
  }

  /** Returns a link that analyses the best play, if a link can carry it. */
  function analysis({ strategy, advice }: Optimized): string | undefined {
    if (!("Ok" in strategy) || strategy.Ok.length > MOST_CARRIED) return undefined;
    return link("analyze", [
      ["strategy", FILE],
      ...advice.trip,
      ...houseFlags(),
      [`file.${FILE}`, strategy.Ok],
    ]);
  }
</script>

<div class="page stack">
  <h1>The best chance of reaching a goal</h1>

  <section class="card stack" style:--gap="0.75rem" aria-label="The question">
    <FlagFields
      fields={[
        ["bankroll", "Start with ($)", "500"],
        ["minimum", "Table minimum ($)", "as posted"],
        ["goal", "Leave with ($)", "twice that"],
        ["max-risk", "Most at risk ($)", "no limit"],
        ["step", "Bet in steps of ($)", "automatic"],
      ]}
    />
    <div class="row spread">
      <Segmented
        label="Line bet"
        setting="side"
        hideLabel
        options={SIDES}
        value={address.get("side") ?? "both"}
        onchange={(side) => address.change({ side })}
      />
      <HouseRules />
    </div>
  </section>

  <Work of={answer} label="Weighing every bet" again="Search again" />

  {#if answer.value && !answer.problem}
    {const found = $derived(answer.value)}
    {const { advice } = $derived(found)}
    <div class={["stack", { stale: answer.stale }]} inert={answer.stale} aria-busy={answer.busy}>
      <section class="baize banner stack">
        <h2>{advice.headline}</h2>
        <p>{advice.length} <strong>{advice.first_bet}</strong></p>
      </section>

      <div class="pair">
        <section class="card stack">
          <h2>A card to take to the table</h2>
          <table>
            <thead class="eyebrow">
              <tr><th scope="col">With this much cash</th><th scope="col">Bet</th></tr>
            </thead>
            <tbody>
              {#each advice.card as { cash, amount, bet }, row (cash)}
                <tr aria-current={row === advice.first_row}>
                  <td>{cash}</td><td><strong>{amount}</strong> {bet}</td>
                </tr>
              {/each}
            </tbody>
          </table>
          <p>{advice.odds_advice}</p>
        </section>
        <div class="stack side">
          <section class="card stack">
            <h2>The chance of the goal</h2>
            <Ways ways={advice.ways} />
          </section>
          <section class="card stack">
            <h2>The rule of thumb</h2>
            <p>{advice.rule}</p>
          </section>
        </div>
      </div>

      <section class="card stack">
        <h2>The best bet with any amount of cash</h2>
        {#key advice}<Plays {advice} />{/key}
      </section>

      <p class="small muted">{advice.scope}</p>
      <div class="row">
        {#if analysis(found)}<a class="button primary" href={analysis(found)}>
            Analyze the best play
          </a>{/if}
        <Download name={FILE} make={() => text(found)}>Strategy</Download>
        <Download name="best.json" make={() => found.json}>JSON</Download>
        <CopyLink />
      </div>
    </div>
  {/if}
</div>

<style>
  .page {
    max-width: 68rem;
  }

  .banner {
    --gap: 0.5rem;
    padding: 1.25rem clamp(1rem, 3vw, 1.75rem);
    border-radius: var(--radius);
  }

  .banner h2 {
    font-size: clamp(1.35rem, 1.1rem + 1.1vw, 1.9rem);
  }

  .banner strong {
    color: var(--brass);
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: 1rem;
  }

  .side {
    align-content: stretch;
  }

  [aria-current="true"] {
    background: var(--accent-soft);
  }

  td {
    padding-block: 0.3rem;
  }
</style>
