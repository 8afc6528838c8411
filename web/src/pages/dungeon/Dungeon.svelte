<!-- @component The dungeon game. The engine holds the dungeon, and tells only of visited places. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { SvelteMap } from "svelte/reactivity";

  import type { AdventureView, AdventureAction, VisitedPlace } from "$engine/types";

  import { address, link } from "../../browser/address.svelte";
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
  import Aids from "./Aids.svelte";
  import Cavern from "./Cavern.svelte";
  import { keyOf, pictureUrl, type Way, wayOf } from "./compass";
  import Controls from "./Controls.svelte";
  import { countWin, streak, today } from "./daily";
  import Help from "./Help.svelte";
  import Legend from "./Legend.svelte";
  import NewDungeon from "./NewDungeon.svelte";

  const pictures = new SvelteMap<string, string>();
  let symbols = $state.raw<Partial<Record<string, string>>>({});
  let log = $state.raw<Entry[]>([]);
  let dialog = $state<"help" | "kept" | "new">();
  let whole = $state(false);
  let isAiming = $state(false);
  let isFlagging = $state(false);
  let days = $state(streak());
  /** Why a win could not be added to the streak. */
  let uncounted = $state.raw<Problem>();
  let aimed = $state<Way>();
  /** Counts the games, so that each gets a map of its own. */
  let games = $state(0);

  const game = new KeptGame<AdventureView>(
    {
      name: "dungeon",
      opening: [
        ["difficulty", "easy"],
        ["no-guess", ""],
      ],
      summary: ({ known: { rows, cols, moves, verdict } }) => {
        const stage = verdict ? (verdict.won ? "won in" : "lost in") : "after";
        return `${rows} × ${cols}, ${stage} ${moves} ${moves === "1" ? "move" : "moves"}`;
      },
      begin: (engine, query, options) => engine.call("dungeon.begin", query, options),
      resume: (engine, save) => engine.call("dungeon.resume", save),
    },
    enter,
  );
  const view = $derived(game.view);

  $effect(() => {
    const { flags } = address;
    // A link to "today" must name its date, or it would open yesterday's game tomorrow.
    if (["", "today"].includes(address.get("daily") ?? "none"))
      address.change({ daily: today() }, { replace: true });
    else untrack(() => game.follow(flags));
  });
  onDestroy(() => game.close());

  function enter(view: AdventureView) {
    pictures.clear();
    lowerHands();
    [log, games, uncounted] = [[], games + 1, undefined];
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
    if (known.verdict?.won && known.day !== null)
      uncounted = countWin(known.day, game.shelf.current?.begun ?? 0);
    days = streak();
    const around = [
      known.whereabouts,
      ...known.surroundings.map(({ text }) => text),
      known.ahead ?? "",
    ];
    announce(
      [...news.map(({ text }) => text), ...(known.verdict ? [known.verdict.words] : around)].join(
        " ",
      ),
    );
  }

  const lowerHands = () => ([isAiming, isFlagging, aimed] = [false, false, undefined]);

  // Keys can come faster than answers, so nothing that a key depends on waits for one.
  function act(action: AdventureAction) {
    lowerHands();
    void game.play((engine) => engine.call("dungeon.act", action), show);
  }
  const command = (command: string) => act({ kind: "command", command });
  const again = () => game.again((engine) => engine.call("dungeon.again", null));

  function head(way: Way) {
    if (isAiming) aimed = way;
    else command(isFlagging ? `flag ${way}` : way);
  }

  function shoot(caves: number) {
    if (aimed) command(`shoot ${aimed} ${caves}`);
  }

  function toggleAim() {
    [isAiming, isFlagging, aimed] = [
      !isAiming && view?.known.has_monsters === true,
      false,
      undefined,
    ];
  }

  const toggleFlag = () => ([isFlagging, isAiming] = [!isFlagging, false]);

  function touch(place: VisitedPlace, way?: Way) {
    if (!view || view.known.verdict) return;
    const isHere = keyOf(place) === keyOf(view.known.here);
    if (isHere && way) head(way);
    else if (isAiming || isFlagging) return;
    else if (!isHere) act({ kind: "travel", row: place.row, col: place.col, then: way ?? null });
    else if (view.known.can_take) command("take");
  }

  const KEYS: Partial<Record<string, () => void>> = {
    t: () => command("take"),
    " ": () => command("take"),
    x: () => command("leave"),
    f: toggleAim,
    o: () => command("explore"),
    i: () => command("hint"),
    m: () => command("marks"),
    p: toggleFlag,
    Escape: lowerHands,
    z: () => (whole = !whole),
    "?": () => (dialog = "help"),
  };
  const onkeydown = shortcuts((key) => {
    if (!view || view.known.verdict) return undefined;
    const way = wayOf(key);
    if (way) return () => head(way);
    return aimed && /^\d$/.test(key) ? () => shoot(Number(key)) : KEYS[key];
  });
</script>

<svelte:window {onkeydown} />

<Alerts problem={game.problem ?? uncounted} shelf={game.shelf} onmanage={() => (dialog = "kept")} />

<Room title="Dungeon" busy={!view && !game.problem}>
  {#snippet tools()}
    <a class="button" href={link("dungeon", { daily: today() })}>
      Daily{#if days > 0}<b data-streak>· {days}<span class="unseen"> days in a row</span></b>{/if}
    </a>
    <button class="button" onclick={() => (dialog = "new")}>
      <Icon name="shuffle" /><span>New dungeon</span>
    </button>
    <button class="button" disabled={!view} onclick={() => (dialog = "help")}>Help</button>
  {/snippet}

  {#if game.progress !== undefined}
    <Progress label="Digging" share={game.progress} oncancel={() => game.cancel()} />
  {/if}
  {#if view}
    {const { known, news } = $derived(view)}
    <div class="stage">
      <div class="frame">
        {#key games}<Cavern {known} {pictures} {symbols} {whole} {aimed} ontouch={touch} />{/key}
        <ul class="pack" aria-label="What {known.name} carries">
          {#each known.carried as { thing, count } (thing)}
            <li data-carried={thing}><img src={symbols[thing]} alt={thing} />{count}</li>
          {/each}
          <li class="moves">Moves <b data-moves>{known.moves}</b></li>
        </ul>
        <button
          class="zoom"
          aria-label="Show the whole grid"
          aria-pressed={whole}
          onclick={() => (whole = !whole)}
        >
          <Icon name={whole ? "plus" : "minus"} />
        </button>
      </div>
      <div class="story" data-story>
        {#each [...news, ...known.surroundings] as { tone, text }, index (index)}<span class={tone}>
            {text}&nbsp;
          </span>{/each}
        <span class="where">{known.whereabouts}</span>
      </div>
    </div>
  {/if}

  {#snippet aside()}
    {#if view}
      {const { known } = $derived(view)}
      {#if known.verdict}
        <section class="card stack verdict" aria-label="The end">
          <h2 class={known.verdict.won ? "good" : "bad"}>{known.verdict.words}</h2>
          {#if known.verdict.hindsight}<p>{known.verdict.hindsight}</p>{/if}
          <div class="small">
            {#each known.verdict.tally as [label, figure] (label)}<p>
                {label}: <strong>{figure}</strong>
              </p>{/each}
          </div>
          {#if known.verdict.share}<p class="small share">{known.verdict.share}</p>{/if}
          <div class="row">
            <button
              class="button primary"
              {@attach (button) => button.focus()}
              onclick={() => game.another()}
            >
              Another dungeon
            </button>
            <button class="button" onclick={again}>Same again</button>
          </div>
        </section>
      {:else}
        <section class="card" style:padding="0.75rem 0.85rem" aria-label="Your move">
          <Controls
            {known}
            {isAiming}
            {aimed}
            onway={head}
            ondistance={shoot}
            onaim={toggleAim}
            oncommand={command}
          />
          <Aids {known} {isFlagging} onflag={toggleFlag} oncommand={command} />
        </section>
      {/if}
      {#if known.has_monsters}<Legend {symbols} />{/if}
      <section class="card" style:--log-height="6.5rem">
        <h2 class="eyebrow">So far</h2>
        <Log label="So far" entries={log} />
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
  <Help rules={view.known.rules} onclose={() => (dialog = undefined)} />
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
    onbegin={(flags, files) => game.begin(flags, files)}
    onclose={() => (dialog = undefined)}
  />
{/if}

<style>
  .stage {
    --good: #a5e6a8;
    --bad: #ffab98;
    --focus: var(--brass);

    overflow: hidden;
    border: 1px solid #4a3a26;
    border-radius: var(--radius);
    background: radial-gradient(closest-corner, #2b2015, #17110b) #17110b;
    box-shadow: var(--shadow);
    color: #f8f2e2;
  }

  .frame {
    position: relative;
    height: clamp(16rem, 100svh - 21.5rem, 40rem);
  }

  .pack,
  .zoom {
    position: absolute;
    top: 0.5rem;
    border: 0;
    border-radius: 2rem;
    background: #f8f2e2;
    box-shadow: 0 2px 8px rgb(0 0 0 / 50%);
    color: #2d2218;
  }

  .pack {
    left: 0.5rem;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.65rem;
    max-width: calc(100% - 4rem);
    min-height: 2.25rem;
    margin: 0;
    padding: 0 0.8rem 0 0.6rem;
    font-weight: 700;
    list-style: none;
    pointer-events: none;
  }

  .pack li {
    display: flex;
    align-items: center;
    gap: 0.2rem;
  }

  .pack img {
    width: 1.25rem;
    height: 1.25rem;
  }

  .moves {
    font-size: 0.85rem;
    font-weight: 400;
  }

  .zoom {
    right: 0.5rem;
    display: grid;
    place-items: center;
    width: 2.25rem;
    height: 2.25rem;
    padding: 0;
  }

  .story {
    min-height: 4.4rem;
    padding: 0.5rem 0.8rem;
    border-top: 1px solid #4a3a26;
    background: #120d08;
    font-size: 0.9rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .story :is(.good, .bad) {
    font-weight: 700;
  }

  .where {
    color: #c2b08c;
  }

  .share {
    padding: 0.5rem;
    border-radius: var(--radius-small);
    background: var(--sunken);
    user-select: all;
  }

  .verdict {
    --gap: 0.6rem;

    overflow-wrap: anywhere;
  }

  @media (min-width: 70rem) {
    .frame {
      height: clamp(26rem, 100svh - 14.5rem, 56rem);
    }

    .story {
      padding: 0.7rem 1.2rem;
      font-size: 1.1rem;
    }

    .where {
      display: block;
      font-size: 0.9rem;
    }
  }
</style>
