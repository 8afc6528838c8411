<!-- @component The classic game: a dialog box asks the player's name, and another gives each result. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";

  import type { ClassicView } from "$engine/types";

  import { address, type Flags } from "../../browser/address.svelte";
  import { announce } from "../../browser/announcer.svelte";
  import Dialog from "../../components/Dialog.svelte";
  import Die from "../../components/Die.svelte";
  import Dice, { tumble } from "../../components/felt/Dice.svelte";
  import Puck from "../../components/felt/Puck.svelte";
  import Rail from "../../components/felt/Rail.svelte";
  import Field from "../../components/Field.svelte";
  import { ask } from "../../engine/pool";
  import { Problem } from "../../engine/problem";
  import Alerts from "../../games/Alerts.svelte";
  import Ask from "../../games/Ask.svelte";
  import KeptGames from "../../games/KeptGames.svelte";
  import { PLAYED_ELSEWHERE, shelfOf, type Shelved } from "../../games/shelf.svelte";
  import { shortcuts } from "../../games/shortcuts";

  const shelf = shelfOf("craps");

  let view = $state.raw<ClassicView>();
  let faces = $state.raw<readonly number[]>([]);
  let throws = $state(0);
  let dialog = $state<"kept" | "name" | "result">();
  let typedName = $state("");
  let problem = $state.raw<Problem>();
  let rolls = 0;
  let isThrowing = false;
  let isClosed = false;

  const named = (name: string | undefined, seed: string | undefined): Flags =>
    Object.entries({ name, seed }).flatMap(([flag, value]): Flags =>
      value === undefined ? [] : [[flag, value]],
    );

  /** The name, the seed and the count of rolls are all there is to keep. */
  function standing({ name, score }: ClassicView, rolls: number) {
    return { save: String(rolls), summary: `${name}: ${score}` };
  }

  async function open(flags: Flags, kept: Shelved | undefined, { replace }: { replace: boolean }) {
    const count = /^\d{1,7}$/.test(kept?.save ?? "") ? Number(kept?.save) : 0;
    const opened = await ask("classic.play", {
      query: { flags: kept?.flags ?? flags },
      rolls: count,
    });
    const own = named(opened.name, opened.seed);
    await shelf.takeUp(own, standing(opened, count), kept);
    if (isClosed) return;
    [view, rolls, throws, problem] = [opened, count, 0, undefined];
    faces = opened.rolls.at(-1)?.dice ?? [];
    address.change({ name: opened.name, seed: opened.seed }, { replace });
  }

  /** An address that names no player, seed or simulation goes on with the latest game. */
  async function follow(name?: string, seed?: string, games?: string) {
    const flags = named(name, seed);
    const goesOn = name !== undefined || (seed ?? games) === undefined;
    const kept = goesOn ? await shelf.find(flags) : undefined;
    if (name === undefined && !kept) view = undefined;
    else await open(flags, kept, { replace: true });
  }

  $effect(() => {
    const [name, seed, games] = [address.get("name"), address.get("seed"), address.get("games")];
    untrack(() => {
      if (view && name === view.name && seed === view.seed) return;
      follow(name, seed, games).catch((thrown: unknown) => (problem = Problem.from(thrown)));
    });
  });
  onDestroy(() => (isClosed = true));

  async function roll() {
    if (!view) dialog = "name";
    if (!view || isThrowing) return;
    isThrowing = true;
    try {
      const newer = await shelf.newer();
      if (newer) {
        await open(newer.flags, newer, { replace: true });
        throw PLAYED_ELSEWHERE;
      }
      const next = await ask("classic.play", {
        query: { flags: named(view.name, view.seed) },
        rolls: rolls + 1,
      });
      const latest = next.rolls.at(-1);
      rolls += 1;
      await shelf.keep(standing(next, rolls));
      [faces, throws, problem] = [latest?.dice ?? faces, throws + 1, undefined];
      await tumble();
      view = next;
      announce(latest?.status ?? "");
      if (next.result) dialog = "result";
    } catch (thrown) {
      problem = Problem.from(thrown);
    }
    isThrowing = false;
  }

  function playAgain() {
    dialog = undefined;
    void roll();
  }

  // A link's seed waits for the first player. The next player gets new dice.
  async function begin() {
    const flags = named(typedName, view ? undefined : address.get("seed"));
    await open(flags, await shelf.find(flags), { replace: false });
  }
</script>

<svelte:window onkeydown={shortcuts((key) => (key === " " ? () => void roll() : undefined))} />

<section class="stack" aria-label="The game">
  <Alerts {problem} {shelf} onmanage={() => (dialog = "kept")} />
  <Rail>
    <div class="table">
      {#if view}
        <div class="numbers" aria-hidden="true">
          <div class="off">
            {#if view.point === null}<span><Puck on={false} /></span>{/if}
          </div>
          {#each view.numbers as number (number)}
            <div>
              {#if number === view.point}<span><Puck on /></span>{/if}{number}
            </div>
          {/each}
        </div>
      {/if}
      <div class="dice"><Dice {faces} {throws} /></div>
      <div>
        <h2>{view?.result?.title.text ?? view?.stage[0] ?? "Step up and shoot"}</h2>
        <p>{view?.result?.message ?? view?.stage[1] ?? "One game takes a few rolls."}</p>
      </div>
      <button class="button brass large" onclick={roll}>{view ? "Roll" : "Play"}</button>
      {#if view}
        <p class="score small">
          <span><strong>{view.name}</strong> · <span data-score>{view.score}</span></span>
          <button onclick={() => (dialog = "name")}>New player</button>
        </p>
      {/if}
    </div>
  </Rail>
  <div><button class="button small" onclick={() => (dialog = "kept")}>Kept games</button></div>
  {#if view && view.rolls.length > 0}
    <ol class="card" aria-label="The rolls of this game">
      {#each view.rolls.toReversed() as { dice, status }, index (index)}
        <li><Die face={dice[0]} /><Die face={dice[1]} /><span>{status}</span></li>
      {/each}
    </ol>
  {/if}
</section>

{#if dialog === "name"}
  <Ask title="What is your name?" verb="Play" onsubmit={begin} onclose={() => (dialog = undefined)}>
    <Field label="Name" setting="name" bind:value={typedName} autocapitalize="words" />
  </Ask>
{:else if dialog === "kept"}
  <KeptGames
    {shelf}
    onopen={(kept) => open(kept.flags, kept, { replace: false })}
    onclose={() => (dialog = undefined)}
  />
{:else if dialog === "result" && view?.result}
  {const { title, message, playback } = $derived(view.result)}
  <Dialog title={title.text} onclose={() => (dialog = undefined)}>
    <div class="result">
      <span>
        {#each faces as face, index (index)}<Die {face} />{/each}
      </span>
      <p class={title.tone}>{message}</p>
    </div>
    <div class="small muted">
      {#each playback as line (line)}<p>{line}</p>{/each}
    </div>
    {#snippet actions()}
      <button class="button primary" onclick={playAgain}>Play again</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .table {
    --puck: clamp(1.9rem, 6cqw, 2.6rem);

    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    justify-items: center;
    gap: 1.1rem;
    min-height: 25rem;
    padding-block: 1.4rem 0.4rem;
    text-align: center;
  }

  .numbers {
    display: flex;
    width: min(100%, 34rem);
  }

  .numbers div {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
    aspect-ratio: 1;
    box-shadow: 0 0 0 1.5px var(--on-felt-muted);
    color: var(--brass);
    font: 600 clamp(1.3rem, 5cqw, 2.2rem) var(--display);
  }

  .numbers .off {
    box-shadow: none;
  }

  .numbers div:not(.off) span {
    position: absolute;
    top: 0;
    translate: 0 -62%;
  }

  .dice {
    --throw: 1.6em;

    min-height: 1.24em;
    margin-block: 0.5rem;
    font-size: clamp(4rem, 14cqw, 5.5rem);
  }

  h2 {
    font-size: 1.7rem;
  }

  .table p {
    color: var(--on-felt-muted);
  }

  .large {
    min-width: 11rem;
    font-size: 1.2rem;
  }

  .score {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    width: 100%;
    padding-inline: 0.4rem;
    text-align: left;
    overflow-wrap: anywhere;
  }

  .score button {
    flex: none;
    min-height: 2.5rem;
    border: 0;
    background: none;
    color: var(--brass);
    font-weight: 700;
    text-decoration: underline;
  }

  ol {
    display: grid;
    gap: 0.5rem;
    margin: 0;
    list-style: none;
  }

  li,
  .result,
  .result span {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    overflow-wrap: anywhere;
  }

  li {
    font-size: 1.5rem;
  }

  li span {
    margin-left: 0.5rem;
    font-size: 1rem;
  }

  li + li {
    color: var(--muted);
  }

  .result {
    gap: 1rem;
  }

  .result span {
    font-size: 2.6rem;
  }

  .result p {
    font: 600 1.25rem/1.25 var(--display);
  }
</style>
