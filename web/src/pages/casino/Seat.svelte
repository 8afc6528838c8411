<!-- @component The player's own game at the table. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { SvelteMap } from "svelte/reactivity";

  import type { Gesture, CasinoView, CasinoAction } from "$engine/types";

  import { address } from "../../browser/address.svelte";
  import { following } from "../../browser/following.svelte";
  import ChipRack from "../../components/felt/ChipRack.svelte";
  import Felt from "../../components/felt/Felt.svelte";
  import Icon from "../../components/Icon.svelte";
  import { Problem } from "../../engine/problem";
  import Alerts from "../../games/Alerts.svelte";
  import KeptGames from "../../games/KeptGames.svelte";
  import Room from "../../games/Room.svelte";
  import Saves from "../../games/Saves.svelte";
  import { shortcuts } from "../../games/shortcuts";
  import { KeptGame } from "../../games/kept-game.svelte";
  import Caption from "./Caption.svelte";
  import Coach from "./Coach.svelte";
  import Dock from "./Dock.svelte";
  import Help from "./Help.svelte";
  import NewTable from "./NewTable.svelte";
  import OwnDice from "./OwnDice.svelte";
  import PickSystem from "./PickSystem.svelte";
  import Ledger from "./Ledger.svelte";
  import Say from "./Say.svelte";
  import Stick from "./Stick.svelte";
  import { Stickman } from "./stickman.svelte";

  const DOLLARS = new Intl.NumberFormat("en", {
    style: "currency",
    currency: "USD",
    trailingZeroDisplay: "stripIfInteger",
  });

  let stickman = $state.raw(new Stickman());
  let dialog = $state<"dice" | "help" | "kept" | "new" | "say" | "watch">();
  /** The spot that was touched since the last roll, and any flat bet that lies under it. */
  let selected = $state.raw<[bet: string, flat?: string | undefined]>();
  /** Why the table refused what was just asked. */
  let refusal = $state<string>();
  let isThrowing = false;
  const prices = new SvelteMap<string, string>();

  const game = new KeptGame<CasinoView>(
    {
      name: "casino",
      opening: following("table", "bankroll"),
      summary: ({ history, bankroll }) =>
        `${DOLLARS.format(history.at(-1) ?? bankroll)}, from ${DOLLARS.format(bankroll)}`,
      begin: (engine, query) => engine.call("casino.begin", query),
      resume: (engine, save) => engine.call("casino.resume", save),
    },
    ({ earlier, strip }) => {
      stickman = new Stickman(earlier);
      stickman.lay(strip.rolls.at(-1));
      prices.clear();
      selected = refusal = undefined;
    },
  );
  const view = $derived(game.view);
  const stackOn = (spot: string | undefined) => view?.table.stacks.find(({ bet }) => bet === spot);
  const stack = $derived(stackOn(selected?.[0]) ?? stackOn(selected?.[1]));
  const chosen = $derived(stack?.bet ?? selected?.[0]);
  const closure = $derived(chosen && !stack ? view?.closed[chosen] : undefined);
  const greeting = $derived(
    view?.table.stacks.length ? "Roll when you are ready" : "Put a chip on the pass line",
  );

  $effect(() => {
    const { flags } = address;
    untrack(() => game.follow(flags));
  });
  onDestroy(() => game.close());

  function choose(bet: string, flat?: string) {
    selected = [bet, flat];
    refusal = undefined;
    if (prices.has(bet)) return;
    // A price is a courtesy. If the engine has failed, the next move says so.
    game
      .ask((engine) => engine.call("casino.price", { bet }))
      .then((price) => prices.set(bet, price ?? ""))
      .catch(() => undefined);
  }

  function act(action: CasinoAction): Promise<boolean> {
    return game.play(
      (engine) => engine.call("casino.act", action),
      ({ happening, strip }) => {
        const { roll, lines } = happening;
        refusal = roll ? undefined : lines.find(({ tone }) => tone === "bad")?.text;
        // What follows is about other bets, or none.
        if (roll || (refusal && action.kind !== "handle")) selected = undefined;
        if (!roll) stickman.lay(strip.rolls.at(-1));
        return stickman.tell(happening);
      },
    );
  }

  /** Acts on what was typed in a dialog, which shows any problem itself. */
  async function say(statement: string) {
    await act({ kind: "say", statement });
    const problem = game.problem ?? (refusal && new Problem(refusal));
    game.problem = refusal = undefined;
    if (problem) throw problem;
  }

  async function roll() {
    if (isThrowing) return;
    isThrowing = true;
    await act({ kind: "roll" });
    isThrowing = false;
  }

  const handle = (bet: string, gesture: Gesture) => void act({ kind: "handle", bet, gesture });
  const hold = (chip: number) => void act({ kind: "hold", chip });
  const repeat = () => void act({ kind: "repeat" });
  const follow = () => void act({ kind: "follow" });
  const undo = () => void (view?.can_undo && act({ kind: "undo" }));
  const close = () => (dialog = undefined);

  const KEYS: Partial<Record<string, () => void>> = {
    " ": () => void roll(),
    r: repeat,
    u: undo,
    i: follow,
    d: () => (dialog = "dice"),
    t: () => (dialog = "say"),
    w: () => (dialog = "watch"),
    "?": () => (dialog = "help"),
  };
  const onkeydown = shortcuts(
    (key) => view && (/^[1-5]$/.test(key) ? () => hold(Number(key) - 1) : KEYS[key]),
  );
</script>

<svelte:window {onkeydown} />

{#snippet caption()}
  <Caption
    bet={chosen}
    {stack}
    note={refusal ?? (closure ? `is closed: ${closure}` : (prices.get(chosen ?? "") ?? ""))}
    isRefusal={refusal !== undefined}
    ongesture={(gesture) => chosen && handle(chosen, gesture)}
  />
{/snippet}

<Alerts problem={game.problem} shelf={game.shelf} onmanage={() => (dialog = "kept")} />

<Room title="Casino" busy={!view && !game.problem}>
  {#snippet tools()}
    <button class="button" aria-label="Watch a system" onclick={() => (dialog = "watch")}>
      <Icon name="play" /><span>Watch<span class="wide-only">&nbsp;a system</span></span>
    </button>
    <button class="button" onclick={() => (dialog = "new")}>
      <Icon name="chip" /><span>New table</span>
    </button>
    <button class="button" onclick={() => (dialog = "help")}>Help</button>
  {/snippet}

  {#if view}
    {#if view.is_broke}
      <div class="card row spread" role="status">
        <strong>You cannot cover the table minimum.</strong>
        <button class="button primary" onclick={() => game.another()}>Start again</button>
      </div>
    {/if}
    <div data-plays>
      <Felt
        print={view.print}
        point={view.table.point}
        stacks={view.table.stacks}
        settled={view.happening.settled}
        closed={view.closed}
        missing={view.coach?.missing ?? []}
        selected={selected?.[0]}
        ongesture={handle}
        onvisit={choose}
      >
        <Stick {stickman} table={view.table} strip={view.strip} {greeting}>
          {#if view.coach}<Coach coach={view.coach} onfollow={follow} />{/if}
        </Stick>
      </Felt>
    </div>
    <Dock {stickman} {greeting} caption={(chosen ?? refusal) ? caption : undefined}>
      <ChipRack chips={view.chips} held={view.held} onhold={hold} />
      <div class="row extras">
        <button class="button quiet" disabled={!view.can_repeat} onclick={repeat}>
          Repeat bets
        </button>
        <button class="button quiet" disabled={!view.can_undo} onclick={undo}>Undo</button>
        <button class="button quiet" onclick={() => (dialog = "say")}>Type a bet</button>
        <button class="button quiet" onclick={() => (dialog = "dice")}>Own dice</button>
      </div>
      <button class="button brass large roll" onclick={roll}>Roll</button>
    </Dock>
  {/if}

  {#snippet aside()}
    {#if view}<Ledger history={view.history} bankroll={view.bankroll} log={stickman.log} />{/if}
    <Saves
      seed={view?.seed}
      ondownload={() => game.downloadSave()}
      onopen={(file) => game.openSave(file)}
      onmanage={() => (dialog = "kept")}
    />
  {/snippet}
</Room>

{#if dialog === "help"}
  <Help onclose={close} />
{:else if dialog === "kept"}
  <KeptGames
    shelf={game.shelf}
    onopen={(kept) => game.openKept(kept)}
    ondownload={(kept) => game.downloadSave(kept)}
    onclose={close}
  />
{:else if dialog === "new"}
  <NewTable flags={game.flags} onbegin={(flags) => game.begin(flags)} onclose={close} />
{:else if dialog === "say"}
  <Say onsay={say} onclose={close} />
{:else if dialog === "dice"}
  <OwnDice onroll={(roll) => say(`dice ${roll}`)} onclose={close} />
{:else if dialog === "watch"}
  <PickSystem house={game.flags} onclose={close} />
{/if}

<style>
  .roll {
    flex: 1 1 0;
    max-width: 12rem;
    padding-inline: 0;
    font-size: 1.2rem;
  }

  .extras {
    gap: 0;
    margin-left: auto;
    font-size: 0.9rem;
  }

  @media (max-width: 46rem) {
    .roll {
      min-width: 4.5rem;
    }

    .extras {
      flex: 1 1 100%;
      justify-content: space-between;
      order: 1;
      margin-block: -0.3rem -0.4rem;
      font-size: 0.8rem;
    }

    .extras .button {
      min-height: 2.1rem;
      padding-inline: 0.3rem;
    }
  }
</style>
