<!-- @component What days of sessions do to a wallet, with the comps, coupons and tips. -->
<script lang="ts">
  import type { PlannedTrip } from "$engine/types";

  import { address } from "../../browser/address.svelte";
  import { announce } from "../../browser/announcer.svelte";
  import { wayTo } from "../../browser/following.svelte";
  import CopyLink from "../../components/CopyLink.svelte";
  import Download from "../../components/Download.svelte";
  import Fault from "../../components/Fault.svelte";
  import FigureTable from "../../components/FigureTable.svelte";
  import FlagFields from "../../components/FlagFields.svelte";
  import HouseRules from "../../components/house/HouseRules.svelte";
  import Library from "../../components/Library.svelte";
  import Remarks from "../../components/Remarks.svelte";
  import { colour } from "../../components/series";
  import { removeSystem, SEED } from "../../components/systems";
  import Work from "../../components/Work.svelte";
  import { Latest } from "../../engine/latest.svelte";
  import { ask } from "../../engine/pool";
  import Wallet from "./Wallet.svelte";

  /** The system of a link that names none. It makes way for any other. */
  const EXAMPLE = "pass-line";
  const EXTRAS: [string, string, string][] = [
    ["comps", "Comps (% of expected loss)", "none"],
    ["rebate", "Rebate (% of a loss)", "none"],
    ["match-play", "Match play ($)", "none"],
    ["free-bets", "Free bets ($)", "none"],
    ["tips", "Tips an hour ($)", "none"],
    ["stop-win", "Leave a session ahead by ($)", "never"],
  ];

  let isPicking = $state(false);
  let showsExtras = $state(EXTRAS.some(([name]) => address.get(name)));
  const named = $derived(address.all("strategy"));

  const answer = Latest.following<PlannedTrip>(async (run) => {
    const hasEnd = ["hours", "rolls", "shooters"].some((name) => address.get(name));
    const usual = Object.entries({
      strategy: EXAMPLE,
      seed: SEED,
      ...(hasEnd ? {} : { hours: "2" }),
    });
    const flags = [...address.flags, ...usual.filter(([name]) => !address.get(name))];
    const trip = await ask("trip.run", { flags }, run);
    announce(trip.view.systems.map(({ verdict }) => verdict).join(" "));
    return trip;
  });

  function pick(name: string) {
    if (!named.includes(name)) address.change({ strategy: [...named, name] });
    isPicking = false;
  }
</script>

<div class="page stack">
  <h1>What will the trip cost?</h1>

  <section class="card stack" style:--gap="0.75rem" aria-label="The trip">
    <div class="row">
      {#each named as name, place (place)}
        <button class="button" aria-label="Leave out {name}" onclick={() => removeSystem(place)}>
          <span class="dot" style:background={colour(place)}></span>{name} ×
        </button>
      {:else}
        <span class="muted">For example, {EXAMPLE}</span>
      {/each}
      <button class="button" aria-haspopup="dialog" onclick={() => (isPicking = true)}>
        Add a system
      </button>
      <HouseRules />
    </div>
    <Fault setting="strategy" label="Add a system" />
    <FlagFields
      fields={[
        ["bankroll", "Wallet ($)", "500"],
        ["days", "Days", "1"],
        ["per-day", "Sessions a day", "1"],
        ["hours", "Hours a session", "2"],
        ["buy-in", "Buy-in ($)", "all"],
        ["day-limit", "Most to lose in a day ($)", "all"],
        ["minimum", "Table minimum ($)", "as posted"],
      ]}
    />
    <details bind:open={showsExtras}>
      <summary>Comps, coupons and tips</summary>
      <FlagFields fields={EXTRAS} inputmode="text" />
    </details>
  </section>

  <Work of={answer} label="Following the wallet" again="Work it out" />

  {#if answer.value && !answer.problem}
    {const { view, json } = $derived(answer.value)}
    <div class={["stack", { stale: answer.stale }]} inert={answer.stale} aria-busy={answer.busy}>
      <Remarks remarks={view.remarks.filter(({ tone }) => tone === "bad")} />
      {#each view.systems as { label, verdict, basis, opening, days }, place (place)}
        <section class="card stack" style:--gap="0.75rem">
          <h2>{verdict}</h2>
          <Wallet {label} {days} colour={colour(place)} />
          <p class="small muted">
            {#if opening}It opens with {opening}.{/if} The answer is {basis}.
          </p>
        </section>
      {/each}
      <section class="card">
        <FigureTable labels={view.systems.map(({ label }) => label)} rows={view.figures} />
      </section>
      <p class="small muted">{view.terms}</p>
      <Remarks remarks={view.remarks.filter(({ tone }) => tone !== "bad")} />
      <div class="row">
        <Download name="trip.json" make={() => json}>JSON</Download>
        <CopyLink />
      </div>
    </div>
  {/if}
</div>

{#if isPicking}
  <Library title="Add a system" onpick={pick} onclose={() => (isPicking = false)}>
    {#snippet actions()}
      <a class="button" href={wayTo("analyze")}>Build or write your own</a>
    {/snippet}
  </Library>
{/if}

<style>
  .page {
    max-width: 60rem;
  }

  h2 {
    overflow-wrap: anywhere;
  }
</style>
