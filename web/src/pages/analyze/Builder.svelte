<!-- @component A system put together with no typing: chips on a felt, and what follows a decision. -->
<script lang="ts">
  import type { FeltPrint, Gesture, Reaction, Sketch, SketchView } from "$engine/types";
  import { onMount } from "svelte";

  import { announce } from "../../browser/announcer.svelte";
  import { recall, remember } from "../../browser/store";
  import Dialog from "../../components/Dialog.svelte";
  import ChipRack from "../../components/felt/ChipRack.svelte";
  import Felt from "../../components/felt/Felt.svelte";
  import { houseFlags } from "../../components/house/house";
  import Notice from "../../components/Notice.svelte";
  import Segmented from "../../components/Segmented.svelte";
  import { ask } from "../../engine/pool";
  import { Problem } from "../../engine/problem";

  interface Props {
    /** Hears the system, and the text that these chips made when they were last used. */
    onbuilt: (text: string, before: string | undefined) => void;
    onclose: () => void;
  }

  const { onbuilt, onclose }: Props = $props();

  const MODES = [
    { value: "add_chip", label: "Add chips" },
    { value: "take_down", label: "Take off" },
  ] as const;
  const DECISIONS = [
    ["after_win", "When a bet wins"],
    ["after_loss", "When a bet loses"],
  ] as const;

  const [SKETCH, BUILT] = ["builder.sketch", "builder.text"];

  const house = { flags: houseFlags() };
  let print = $state.raw<FeltPrint>();
  let view = $state.raw<SketchView>();
  let mode = $state<Gesture>("add_chip");
  let problem = $state.raw<Problem>();
  /** Quick taps take their turns, so that each sees the chips of the one before. */
  let turn: Promise<unknown> = Promise.resolve();

  function act(change: {
    from?: string;
    choices?: Partial<Sketch>;
    held?: number;
    touch?: [string, Gesture];
  }) {
    const { from, choices, held, touch = null } = change;
    const next = async () => {
      print ??= await ask("casino.felt", house);
      const sketch = from
        ? (JSON.parse(from) as Sketch | null)
        : view && { ...view.sketch, ...choices };
      view = await ask("builder.sketch", {
        house,
        sketch: sketch ?? null,
        held: held ?? view?.held ?? null,
        touch,
      });
      problem = undefined;
      remember(SKETCH, JSON.stringify(view.sketch));
      const stack = view.stacks.find(({ bet }) => bet === touch?.[0]);
      if (touch) announce(`${stack?.stake.amount ?? "Nothing"} on ${touch[0]}`);
    };
    turn = turn.then(next).catch((thrown: unknown) => (problem = Problem.from(thrown)));
  }

  function clear() {
    remember(BUILT, undefined);
    act({ from: "null" });
  }

  async function use() {
    await turn;
    const [text, before] = [view?.text ?? "", recall(BUILT)];
    remember(BUILT, text);
    onbuilt(text, before);
  }

  onMount(() => act({ from: recall(SKETCH) ?? "null" }));
</script>

<Dialog title="Build a system with chips" width="80rem" {onclose}>
  <Notice {problem} />
  {#if print && view}
    <div class="builder">
      <div class="stack" style:--gap="0.75rem">
        <div class="row spread">
          <ChipRack chips={view.chips} held={view.held} onhold={(held) => act({ held })} />
          <Segmented
            label="A touch on the felt"
            hideLabel
            options={MODES}
            value={mode}
            onchange={(value) => (mode = value)}
          />
        </div>
        <Felt
          {print}
          point={null}
          stacks={view.stacks}
          ongesture={(bet, gesture) =>
            act({ touch: [bet, gesture === "add_chip" ? mode : gesture] })}
        />
      </div>
      <div class="stack" style:--gap="0.75rem">
        {#each DECISIONS as [key, label] (key)}
          <label class="choice">
            <strong>{label}</strong>
            <select
              value={view.sketch[key]}
              onchange={(event) =>
                act({ choices: { [key]: event.currentTarget.value as Reaction } })}
            >
              {#each view.reactions as [value, words] (value)}<option {value}>
                  {words}
                </option>{/each}
            </select>
          </label>
        {/each}
        <label class="switch">
          <input
            type="checkbox"
            checked={view.sketch.most_odds}
            onchange={(event) => act({ choices: { most_odds: event.currentTarget.checked } })}
          />
          Back line and come bets with the most odds
        </label>
        <h3 class="eyebrow">Your system, written out</h3>
        <pre>{view.text || "# Touch the felt to make a bet."}</pre>
      </div>
    </div>
  {/if}
  {#snippet actions()}
    <button class="button quiet" onclick={clear}>Clear the felt</button>
    <button class="button primary large" disabled={!view?.stacks.length} onclick={use}>
      See what it does
    </button>
  {/snippet}
</Dialog>

<style>
  .builder {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.25rem;
  }

  pre {
    min-height: 6rem;
    margin: 0;
    padding: 0.75rem;
    border-radius: var(--radius-small);
    background: var(--sunken);
    font-size: 0.8125rem;
    white-space: pre-wrap;
  }

  @media (min-width: 64rem) {
    .builder {
      grid-template-columns: minmax(0, 1fr) 19rem;
    }
  }
</style>
