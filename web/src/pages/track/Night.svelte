<!-- @component One night, recorded with one thumb. The keys never move, and nothing here rolls. -->
<script lang="ts">
  import type { Thrown } from "$engine/types";
  import { untrack } from "svelte";

  import { address, link } from "../../browser/address.svelte";
  import { announce } from "../../browser/announcer.svelte";
  import Dialog from "../../components/Dialog.svelte";
  import DicePad from "../../components/DicePad.svelte";
  import Download from "../../components/Download.svelte";
  import Puck from "../../components/felt/Puck.svelte";
  import Icon from "../../components/Icon.svelte";
  import Prose from "../../components/Prose.svelte";
  import { ask } from "../../engine/pool";
  import Alerts from "../../games/Alerts.svelte";
  import Details from "./Details.svelte";
  import Hand from "./Hand.svelte";
  import { setting, shelf, Tracker } from "./nights.svelte";
  import Tally from "./Tally.svelte";
  import { toLog } from "./to-log";

  const ALL = link("track", { night: "all" });

  const tracker = new Tracker();
  let isEditing = $state(false);
  let mending = $state.raw<Thrown>();
  /** The roll that Undo has just taken back, so that a slip of the thumb can be made good. */
  let undone = $state<string>();

  const hands = $derived(tracker.night?.view.hands ?? []);
  const latest = $derived(hands.flat().at(-1));
  const call = $derived(
    latest ? `Rolled ${latest.total}: ${latest.call}` : "Tap each roll as it comes",
  );

  $effect(() => {
    const key = address.get("night");
    untrack(() => tracker.open(key));
  });

  $effect(() => {
    const words = latest && `${call}. That is roll ${latest.number}.`;
    if (words) untrack(() => announce(words));
  });

  function add(roll: string) {
    undone = undefined;
    navigator.vibrate?.(15);
    tracker.changeRolls((rolls) => [...rolls, roll]);
  }

  function undo() {
    tracker.changeRolls((rolls) => {
      undone = rolls.at(-1);
      return rolls.slice(0, -1);
    });
  }

  /** Puts some rolls, or none, in the place of the one that is being mended. */
  function mend(replace: (roll: string) => string[]) {
    const wrong = (mending?.number ?? 0) - 1;
    tracker.changeRolls((rolls) => rolls.flatMap((it, at) => (at === wrong ? replace(it) : it)));
    mending = undone = undefined;
  }
</script>

<svelte:document onvisibilitychange={() => document.hidden || tracker.refresh()} />

{#snippet alerts()}<Alerts
    problem={tracker.problem}
    {shelf}
    manage="Your nights"
    onmanage={() => (location.hash = ALL)}
  />{/snippet}

<div class="page night" aria-busy={!tracker.night && !tracker.problem}>
  <header class="row spread">
    <h1>Tracker</h1>
    <div class="row">
      <button class="button" disabled={!tracker.night} onclick={() => (isEditing = true)}>
        <Icon name="edit" />This night
      </button>
      <a class="button" href={ALL}>Nights</a>
    </div>
  </header>

  {#if tracker.night}
    {const { record, view } = $derived(tracker.night)}
    {const hand = $derived(view.hands.at(-1) ?? [])}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="board stack" role="region" aria-label="The night so far" tabindex="0">
      {@render alerts()}
      <section class="baize stack" aria-label="The table">
        <div class="now">
          <Puck on={view.point !== null} />
          <b data-point>{view.point ?? ""}</b>
          <span class="unseen">{view.point === null ? "The point is off." : "is the point."}</span>
          <p data-call>{undone ? `Took back ${undone}` : call}</p>
          <span class="small" data-shooter>Shooter: <strong>{hand.length}</strong></span>
        </div>
        <Hand
          label="This shooter's rolls"
          rolls={hand}
          onpick={(roll) => (mending = roll)}
          isLatest
        />
        {#if view.system}
          {const { name, net, next } = $derived(view.system)}
          <p class="small system" data-system>
            <strong>{name}{net ? `: ${net.text}.` : "."}</strong>
            <Prose text={next} />
          </p>
        {/if}
      </section>

      <Tally counts={view.counts} caption={view.tally} />

      <div class="row">
        <button
          class="button primary"
          disabled={record.rolls.length === 0}
          onclick={() => toLog([record])}
        >
          Audit and backtest
        </button>
        <Download
          name="night-{setting(record, 'date') ?? 'undated'}.csv"
          make={() => ask("track.write", [record])}
        >
          CSV
        </Download>
      </div>

      {#if view.hands.length > 1}
        <h2 class="eyebrow">Earlier shooters. Touch a roll to mend it.</h2>
        {#each view.hands
          .slice(0, -1)
          .map((rolls, place) => ({ rolls, place }))
          .reverse() as { rolls, place } (place)}
          <Hand label="Shooter {place + 1}" {rolls} onpick={(roll) => (mending = roll)} />
        {/each}
      {/if}
    </div>

    <DicePad onroll={add}>
      <button class="button undo" disabled={record.rolls.length === 0} onclick={undo}>Undo</button>
    </DicePad>
  {:else}
    <div>{@render alerts()}</div>
  {/if}
</div>

{#if isEditing && tracker.night}
  <Details
    flags={tracker.night.record.flags}
    onsave={(flags) => tracker.change(() => ({ flags }))}
    onclose={() => (isEditing = false)}
  />
{:else if mending}
  <Dialog
    title="Roll {mending.number} was not {mending.dice?.join('-') ?? mending.total}, but"
    onclose={() => (mending = undefined)}
  >
    <DicePad onroll={(roll) => mend(() => [roll])} />
    {#snippet actions()}
      <button class="button" onclick={() => mend((roll) => [roll, roll])}>Add one after it</button>
      <button class="button" onclick={() => mend(() => [])}>Remove it</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  /* It fills the screen under the menu, so that the keys are always at the foot. */
  .night {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.4rem 1.5rem;
    max-width: 68rem;
    height: max(30rem, 100dvh - 3.1rem);
    padding-block: 0.35rem 0.5rem;
  }

  h1 {
    font-size: clamp(1.35rem, 1.1rem + 1vw, 1.9rem);
  }

  .board {
    --gap: 0.5rem;

    position: relative;
    grid-auto-rows: max-content;
    overflow-y: auto;
  }

  section {
    --gap: 0.35rem;
    --puck: 2.2rem;

    padding: 0.5rem 0.6rem;
    border-radius: var(--radius);
  }

  .now {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    white-space: nowrap;
  }

  .now b {
    color: var(--brass);
    font: 600 2rem/1 var(--display);
  }

  .now p {
    flex: 1;
    font: 600 1rem/1.1 var(--display);
    white-space: normal;
  }

  .system {
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .undo {
    color: var(--accent);
    font: 700 0.9rem var(--text);
  }

  @media (min-width: 46rem), (orientation: landscape) and (min-width: 36rem) {
    .night {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
      height: max(19.5rem, 100dvh - 3.6rem);
    }

    header {
      grid-column: 1 / -1;
    }

    .night > :global(.pad) {
      align-self: start;
    }
  }
</style>
