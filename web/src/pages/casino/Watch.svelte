<!-- @component A system at the table. The address has the flags of `craps replay`. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";

  import type { WatchView } from "$engine/types";

  import { address, type Flags, link } from "../../browser/address.svelte";
  import CopyLink from "../../components/CopyLink.svelte";
  import Felt from "../../components/felt/Felt.svelte";
  import Icon from "../../components/Icon.svelte";
  import Notice from "../../components/Notice.svelte";
  import Segmented from "../../components/Segmented.svelte";
  import { Engine } from "../../engine/engine";
  import { Problem } from "../../engine/problem";
  import { sameFlags, without } from "../../games/address";
  import Room from "../../games/Room.svelte";
  import { shortcuts } from "../../games/shortcuts";
  import Dock from "./Dock.svelte";
  import Ledger from "./Ledger.svelte";
  import PickSystem from "./PickSystem.svelte";
  import Stick from "./Stick.svelte";
  import { Stickman } from "./stickman.svelte";

  /** The time to look at each step, in milliseconds. */
  const PAUSES = { Slow: 1700, Steady: 800, Fast: 90 };
  type Speed = keyof typeof PAUSES;
  const SPEEDS = (Object.keys(PAUSES) as Speed[]).map((value) => ({ value, label: value }));

  const engine = new Engine();
  let view = $state.raw<WatchView>();
  let stickman = $state.raw(new Stickman());
  let problem = $state.raw<Problem>();
  let speed = $state<Speed>("Steady");
  let paused = $state(matchMedia("(prefers-reduced-motion: reduce)").matches);
  let busy = $state(false);
  let picking = $state(false);
  let shown: Flags = [];

  const name = $derived(address.get("strategy") ?? "");
  const goesOn = $derived(view !== undefined && view.ending === null && !problem);

  /** Shows the answer to `call`, unless another session has begun in the meantime. */
  async function show(call: Promise<WatchView>): Promise<WatchView | undefined> {
    const own = stickman;
    busy = true;
    try {
      const next = await call;
      await own.tell(next.happening, { hurried: speed === "Fast" && !paused });
      return own === stickman ? (view = next) : undefined;
    } catch (thrown) {
      if (own === stickman) problem = Problem.from(thrown);
      return undefined;
    } finally {
      if (own === stickman) busy = false;
    }
  }

  async function start(flags: Flags) {
    [shown, view, problem, stickman] = [flags, undefined, undefined, new Stickman()];
    const first = await show(engine.call("casino.watch", { flags }));
    if (!first || address.get("seed") !== undefined) return;
    shown = [...flags, ["seed", first.seed]];
    address.change({ seed: first.seed }, { replace: true });
  }

  function step() {
    if (goesOn && !busy) void show(engine.call("casino.step", null));
  }

  function stepByHand() {
    paused = true;
    step();
  }

  $effect(() => {
    const { flags } = address;
    if (!sameFlags(flags, shown)) untrack(() => void start(flags));
  });

  $effect(() => {
    if (paused || busy || picking || !goesOn) return;
    // A roll is worth a longer look than the bets before it.
    const timer = setTimeout(step, PAUSES[speed] / (view?.roll_is_next ? 2 : 1));
    return () => clearTimeout(timer);
  });

  onDestroy(() => {
    stickman = new Stickman();
    engine.close();
  });

  const KEYS: Partial<Record<string, () => void>> = {
    " ": () => (paused = !paused),
    ArrowRight: stepByHand,
  };
</script>

<svelte:window onkeydown={shortcuts((key) => KEYS[key])} />

<Room title="Watching {name}" busy={!view && !problem}>
  {#snippet tools()}
    <button class="button" onclick={() => (picking = true)}>Another system</button>
    <a class="button" href="#/casino">Back to my game</a>
  {/snippet}

  <Notice {problem} onretry={() => start(address.flags)} />
  {#if view}
    <Felt
      print={view.print}
      point={view.table.point}
      stacks={view.table.stacks}
      settled={view.happening.settled}
    >
      <Stick {stickman} table={view.table} strip={view.strip} greeting="Session {view.session}" />
    </Felt>
    <Dock {stickman} greeting="Session {view.session}">
      {#if view.ending}
        {const next = $derived(String(view.session + 1))}
        <p role="status"><strong>{view.ending}</strong></p>
        <button class="button brass" onclick={() => address.change({ session: next })}>
          Watch the next session
        </button>
      {:else}
        <div class="row">
          <button
            class="button brass"
            aria-label={paused ? "Play" : "Pause"}
            onclick={() => (paused = !paused)}
          >
            <Icon name={paused ? "play" : "pause"} />
          </button>
          <button class="button" aria-label="One step" onclick={stepByHand}>
            <Icon name="last" />
          </button>
        </div>
        <Segmented
          label="Speed"
          hideLabel
          options={SPEEDS}
          value={speed}
          onchange={(value) => (speed = value)}
        />
      {/if}
    </Dock>
  {/if}

  {#snippet aside()}
    {#if view}
      <Ledger history={view.history} bankroll={view.bankroll} log={stickman.log} />
      <section class="card stack small" style:--gap="0.6rem" aria-label="The exact chances">
        <p class="muted">One session proves nothing, and no system beats the house edge.</p>
        <div class="row">
          <a
            class="button primary"
            href={link("analyze", without(address.flags, "seed", "session"))}
          >
            See its exact chances
          </a>
          <CopyLink />
        </div>
      </section>
    {/if}
  {/snippet}
</Room>

{#if picking}<PickSystem house={address.flags} onclose={() => (picking = false)} />{/if}
