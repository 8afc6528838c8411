<!-- @component The dungeon game. The engine holds the dungeon, and tells only of visited places. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { SvelteMap } from "svelte/reactivity";

  import type { AdventureAction, AdventureView } from "$engine/types";

  import { address, type Flags, link } from "../../browser/address.svelte";
  import { announce } from "../../browser/announcer.svelte";
  import Icon from "../../components/Icon.svelte";
  import Progress from "../../components/Progress.svelte";
  import Log, { type Entry, logged } from "../../games/Log.svelte";
  import type { Problem } from "../../engine/problem";
  import Alerts from "../../games/Alerts.svelte";
  import KeptGames from "../../games/KeptGames.svelte";
  import Room from "../../games/Room.svelte";
  import Saves from "../../games/Saves.svelte";
  import { shortcuts } from "../../games/shortcuts";
  import { KeptGame } from "../../games/kept-game.svelte";
  import Cavern from "./Cavern.svelte";
  import { keyOf, pictureUrl, wayOf } from "./compass";
  import Controls from "./Controls.svelte";
  import { claimAttempt, countWin, dayOf, streak, today, turnOfTheDay } from "./daily";
  import Ending from "./Ending.svelte";
  import { Hands } from "./hands.svelte";
  import Help from "./Help.svelte";
  import Legend from "./Legend.svelte";
  import NewDungeon from "./NewDungeon.svelte";
  import Pack from "./Pack.svelte";
  import Story from "./Story.svelte";

  const LESSONS = 3;

  const pictures = new SvelteMap<string, string>();
  let symbols = $state.raw<Partial<Record<string, string>>>({});
  let log = $state.raw<Entry[]>([]);
  let dialog = $state<"help" | "kept" | "new">();
  let whole = $state(false);
  /** The time, as of the last move, return to the tab, or tick of the clock. */
  let now = $state(Date.now());
  let days = $derived(streak(now));
  /** Whether this game is the first attempt at a daily puzzle. */
  let isFirst = $state(false);
  /** Why a win could not be added to the streak. */
  let uncounted = $state.raw<Problem>();
  /** Counts the games, so that each gets a map of its own. */
  let games = $state(0);

  const game = new KeptGame<AdventureView>(
    {
      name: "dungeon",
      opening: [
        ["difficulty", "easy"],
        ["no-guess", ""],
      ],
      summary: ({ known: { rows, cols, moves, verdict, grade, gems_found } }) => {
        if (gems_found) {
          return `Grade ${grade}, ${verdict ? (verdict.won ? "won with " : "lost with ") : ""}${gems_found}`;
        }
        const stage = verdict ? (verdict.won ? "won in" : "lost in") : "after";
        return `${rows} × ${cols}, ${stage} ${moves} ${moves === "1" ? "move" : "moves"}`;
      },
      begin: (engine, query, options) => engine.call("dungeon.begin", query, options),
      resume: (engine, save) => engine.call("dungeon.resume", save),
    },
    enter,
  );
  const view = $derived(game.view);
  const hands = new Hands(() => view?.known, act);

  const tick = () => (now = Date.now());
  const clock = setInterval(tick, 30_000);

  $effect(() => {
    const { flags } = address;
    // A link to "today" must name its date, or it would open yesterday's game tomorrow.
    if (["", "today"].includes(address.get("daily") ?? "none"))
      address.change({ daily: today() }, { replace: true });
    else untrack(() => game.follow(flags));
  });
  onDestroy(() => {
    clearInterval(clock);
    game.close();
  });

  function enter(view: AdventureView) {
    pictures.clear();
    hands.lower();
    const earlier = view.earlier.reduce<Entry[]>((all, line) => logged(all, { lines: [line] }), []);
    [log, games, uncounted] = [earlier, games + 1, undefined];
    show(view);
    // Without its symbols the map is bare, and the words still say what is where.
    game
      .ask((engine) => engine.call("dungeon.symbols", null))
      .then(
        (all) =>
          (symbols = Object.fromEntries(
            Object.entries(all).map(([name, svg]) => [name, pictureUrl(svg)]),
          )),
      )
      .catch(() => undefined);
  }

  function show({ known, news, pictures: drawn }: AdventureView) {
    for (const picture of drawn) pictures.set(keyOf(picture), pictureUrl(picture.svg));
    log = logged(log, { lines: news });
    const begun = game.shelf.current?.begun ?? 0;
    isFirst = known.day !== null && known.moves !== "0" && claimAttempt(known.day, begun);
    if (isFirst && known.verdict?.won && known.verdict.share)
      uncounted = countWin(known.day ?? 0, begun);
    days = streak(tick());
    const around = [
      known.whereabouts,
      ...known.surroundings.map(({ text }) => text),
      known.ahead ?? "",
      ...(known.lesson?.[1] ?? []),
    ];
    announce(
      [...news.map(({ text }) => text), ...(known.verdict ? [known.verdict.words] : around)].join(
        " ",
      ),
    );
  }

  function act(action: AdventureAction) {
    void game.play(
      (engine) => engine.call("dungeon.act", action),
      (view) => {
        const canFinish = view.has_wounded && view.known.can_shoot && hands.holding === "empty";
        hands.finishing = canFinish && action.kind === "command" ? action.command : undefined;
        show(view);
      },
    );
  }

  const again = () => game.again((engine) => engine.call("dungeon.again", null));

  /** Begins the next lesson, another puzzle of this grade, or another dungeon like this one. */
  function next({ known: { lesson, grade } }: AdventureView) {
    const following = Number(lesson?.[0]) + 1;
    const puzzle: Flags = [["puzzle", String(lesson ? 1 : (grade ?? 1))]];
    const wasDaily = game.flags.some(([name]) => name === "daily");
    if (following <= LESSONS) void game.another([["lesson", String(following)]]);
    else void game.another(grade !== null || wasDaily ? puzzle : undefined);
  }

  const KEYS: Partial<Record<string, () => void>> = {
    t: () => hands.command("take"),
    " ": () => hands.command("take"),
    x: () => hands.command("leave"),
    f: () => hands.toggle("bow"),
    o: () => hands.command("explore"),
    i: () => hands.command("hint"),
    m: () => hands.command("marks"),
    p: () => hands.toggle("flag"),
    Escape: () => hands.lower(),
    z: () => (whole = !whole),
    "?": () => (dialog = "help"),
  };
  const onkeydown = shortcuts((key) => {
    if (!view || view.known.verdict) return undefined;
    const way = wayOf(key);
    if (way) return () => hands.head(way);
    return hands.aimed && /^\d$/.test(key) ? () => hands.shoot(Number(key)) : KEYS[key];
  });
</script>

<svelte:window {onkeydown} onfocus={tick} />
<svelte:document onvisibilitychange={tick} />

<Alerts problem={game.problem ?? uncounted} shelf={game.shelf} onmanage={() => (dialog = "kept")} />

<Room title="Dungeon" busy={!view && !game.problem}>
  {#snippet tools()}
    <!-- The date is filled in when the link is followed, which may be long after it was drawn. -->
    <a class="button" href={link("dungeon", { daily: "today" })}>
      Daily{#if days > 0}<b data-streak>· {days}<span class="unseen"> days in a row</span></b>{/if}
    </a>
    <a class="button" href={link("dungeon", { lesson: "1" })}>Learn</a>
    <button class="button" aria-label="New dungeon" onclick={() => (dialog = "new")}>
      <Icon name="shuffle" /><span>New<span class="wide-only">&nbsp;dungeon</span></span>
    </button>
    <button class="button" disabled={!view} onclick={() => (dialog = "help")}>Help</button>
  {/snippet}

  {#if game.progress !== undefined}
    <Progress label="Digging" share={game.progress} oncancel={() => game.cancel()} />
  {/if}
  {#if view}
    {const { known } = $derived(view)}
    <div class="table">
      <div class="stage">
        <Pack {known} {symbols} onleave={() => hands.command("leave")} />
        <div class="frame">
          {#key games}
            <Cavern
              {known}
              {pictures}
              {symbols}
              whole={whole || known.grade !== null}
              aimed={hands.aimed}
              ontouch={(place, way) => hands.touch(place, way)}
            />
          {/key}
          {#if known.grade === null}
            <button
              class="zoom"
              aria-label="Show the whole grid"
              aria-pressed={whole}
              onclick={() => (whole = !whole)}
            >
              <Icon name={whole ? "plus" : "minus"} />
            </button>
          {/if}
        </div>
        {#if !known.verdict}<Story {view} {hands} />{/if}
      </div>
      {#if known.verdict}
        <Ending
          verdict={known.verdict}
          {isFirst}
          sequel={known.grade === null ? "Another dungeon" : known.sequel}
          onnext={() => next(view)}
          onagain={again}
        />
      {:else}
        <Controls {known} {hands} />
      {/if}
    </div>
  {/if}

  {#snippet aside()}
    {#if view}
      {const { known } = $derived(view)}
      {#if known.day !== null}
        <p class="small" data-day>
          {#if known.day < dayOf(now)}This is not today's puzzle: <b>Daily</b> opens that.{/if}
          A new one comes at midnight UTC, which is {turnOfTheDay(now)} for you.
        </p>
      {/if}
      {#if known.has_monsters}<Legend {symbols} />{/if}
      <section class="card" style:--log-height="6.5rem">
        <h2 class="eyebrow">So far</h2>
        <Log label="So far" entries={log} />
        {#if !known.verdict && known.moves !== "0"}
          <button class="button quiet" onclick={again}>Start again</button>
        {/if}
      </section>
    {/if}
    <Saves
      seed={view?.seed}
      ondownload={() => game.downloadSave()}
      onopen={(file) => game.openSave(file)}
      onmanage={() => (dialog = "kept")}
    />
  {/snippet}
</Room>

{#if dialog === "help" && view}
  <Help known={view.known} onclose={() => (dialog = undefined)} />
{:else if dialog === "kept"}
  <KeptGames
    shelf={game.shelf}
    onopen={(kept) => game.openKept(kept)}
    ondownload={(kept) => game.downloadSave(kept)}
    onclose={() => (dialog = undefined)}
  />
{:else if dialog === "new"}
  <NewDungeon
    flags={game.flags}
    grade={view?.known.grade ?? null}
    onbegin={(flags, files) => game.begin(flags, files)}
    onclose={() => (dialog = undefined)}
  />
{/if}

<style>
  /* The map takes what the controls leave of the screen, so that they are never below the fold. */
  .table,
  .stage {
    display: flex;
    flex-direction: column;
  }

  .table {
    min-height: clamp(26rem, 100svh - 7.5rem, 60rem);
  }

  .stage {
    --good: #a5e6a8;
    --bad: #ffab98;
    --focus: var(--brass);

    flex: 1;
    overflow: hidden;
    border: 1px solid #4a3a26;
    border-radius: var(--radius);
    background: radial-gradient(closest-corner, #2b2015, #17110b) #17110b;
    box-shadow: var(--shadow);
    color: #f8f2e2;
    touch-action: manipulation;
  }

  .frame {
    position: relative;
    flex: 1;
    min-height: 10rem;
  }

  .zoom {
    position: absolute;
    right: 0.5rem;
    bottom: 0.5rem;
    display: grid;
    place-items: center;
    width: 2.25rem;
    height: 2.25rem;
    padding: 0;
    border: 0;
    border-radius: 2rem;
    background: #f8f2e2;
    box-shadow: 0 2px 8px rgb(0 0 0 / 50%);
    color: #2d2218;
  }

  /* A narrow screen has no row to spare for the title, which is then only read aloud. */
  @media (max-width: 27rem) {
    :global(.room):has(.table) :global(h1) {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  @media (min-width: 40rem) {
    .table {
      min-height: clamp(26rem, 100svh - 9rem, 60rem);
    }
  }
</style>
