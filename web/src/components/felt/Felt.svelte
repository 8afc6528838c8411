<!--
  @component A craps layout with chips on it. It knows where each bet is printed, and no rule.

  Without `ongesture` it is only looked at. With it, it is one stop for Tab, and the arrow keys
  move between its spots.
-->
<script lang="ts">
  import type { Snippet } from "svelte";

  import type { FeltPrint, Gesture, Settlement, Stack } from "$engine/types";

  import { setFelt } from "./context";
  import { GESTURES, neighbour } from "./keys";
  import Lines, { lineBets } from "./Lines.svelte";
  import Middle, { MIDDLE_BETS } from "./Middle.svelte";
  import Rail from "./Rail.svelte";
  import Spot from "./Spot.svelte";

  interface Props {
    print: FeltPrint;
    point: number | null;
    stacks: Stack[];
    /** The bets that the last roll won or lost. */
    settled?: Settlement[];
    /** Why each spot that takes no bet at the moment is closed. */
    closed?: Partial<Record<string, string>>;
    /** The chips that a coach would add. */
    missing?: Stack[];
    /** The spot that is picked out. */
    selected?: string | undefined;
    ongesture?: (bet: string, gesture: Gesture) => void;
    /**
     * Hears which spot was last touched or reached by keyboard, and any flat bet that lies under it.
     * With this, the first touch on some chips only picks them out.
     */
    onvisit?: (bet: string, flat?: string) => void;
    /** What lies on the cloth above the layout, such as the dice. */
    children?: Snippet;
  }

  const {
    print,
    point,
    stacks,
    settled = [],
    closed = {},
    missing = [],
    selected,
    ongesture,
    onvisit,
    children,
  }: Props = $props();

  const byBet = <Item extends { bet: string }>(items: Item[]) =>
    new Map(items.map((item) => [item.bet, item]));
  const spots = $derived(byBet(print.spots));
  const stackOn = $derived(byBet(stacks));
  const missingOn = $derived(byBet(missing));
  const settlementOf = $derived(byBet(settled));

  let cloth: HTMLElement;
  let visited = $state("pass");
  let showsAll = $state(false);

  const hasChips = (bet: string) => stackOn.has(bet) || settlementOf.has(bet) || missingOn.has(bet);
  /** The bets that no casino has room to print. Odds among them wait for their flat bet. */
  const others = $derived.by(() => {
    const printed = new Set([...lineBets(print.numbers), ...MIDDLE_BETS]);
    return print.spots.map(({ bet }) => bet).filter((bet) => !printed.has(bet));
  });
  /** A table's own side bets are always in view. */
  const own = $derived(print.spots.filter(({ kind }) => kind === "side bet").map(({ bet }) => bet));
  const othersShown = $derived(
    others.filter((bet) => own.includes(bet) || hasChips(bet) || (showsAll && !closed[bet])),
  );

  // A spot can leave the felt while Tab stops at it, as the odds on a come bet do.
  $effect(() => {
    void [stacks, settled, othersShown];
    if (!cloth.querySelector(`[data-bet="${visited}"]`)) visited = "pass";
  });

  function visit(bet: string, flat?: string) {
    visited = bet;
    onvisit?.(bet, flat);
  }

  /** Chips are added to the odds on a travelled bet, and come off the odds before the bet itself. */
  function handle(bet: string, gesture: Gesture, flat?: string) {
    visit(bet, flat);
    ongesture?.(gesture === "add_chip" || stackOn.has(bet) ? bet : (flat ?? bet), gesture);
  }

  setFelt({
    offers: (bet) => spots.has(bet),
    pays: (bet) => spots.get(bet)?.pays ?? undefined,
    stack: (bet) => stackOn.get(bet),
    settlement: (bet) => settlementOf.get(bet),
    closed: (bet) => closed[bet],
    missing: (bet) => missingOn.get(bet),
    selects: (bet) => onvisit !== undefined && selected !== bet,
    get selected() {
      return selected;
    },
    get isPlayed() {
      return ongesture !== undefined;
    },
    get current() {
      return visited;
    },
    visit,
    handle,
  });

  function onkeydown(event: KeyboardEvent) {
    const from = event.target;
    if (!(from instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.altKey) return;
    const bet = from.dataset.bet;
    if (bet === undefined) return;
    const gesture = GESTURES[event.key];
    const next = neighbour(from, [...cloth.querySelectorAll<HTMLElement>("[data-bet]")], event.key);
    if (gesture) handle(bet, gesture, from.dataset.flat);
    next?.focus();
    if (gesture ?? next) event.preventDefault();
  }
</script>

<Rail>
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions (it only hears its buttons' keys) -->
  <div class="cloth" role="group" aria-label="The felt" bind:this={cloth} {onkeydown}>
    {@render children?.()}
    <p class="unseen">{point === null ? "The point is off." : `The point is ${point}.`}</p>
    <div class="layout">
      <Lines numbers={print.numbers} {point} />
      <Middle />
    </div>
    {#if othersShown.length > 0}
      <div class="others">
        {#each othersShown as bet (bet)}<Spot {bet} chipsAt={86}>{bet}</Spot>{/each}
      </div>
    {/if}
    <div class="sign">
      <span>{print.sign}</span>
      {#if ongesture && others.length > 0}
        <button aria-expanded={showsAll} onclick={() => (showsAll = !showsAll)}>
          {showsAll ? "Fewer bets" : "More bets"}
        </button>
      {/if}
    </div>
  </div>
</Rail>

<style>
  .cloth {
    --print: #cfe0cf;
    --red-print: #ff9c8a;
    --chip: clamp(1.85rem, 3.9cqw, 2.5rem);
    --puck: clamp(1.9rem, 4cqw, 2.6rem);
    --numeral: clamp(1.6rem, 4.2cqw, 2.7rem);
    --small-print: clamp(0.6rem, 1.1cqw, 0.72rem);
    --row: clamp(2.4rem, 5.6cqw, 3.6rem);
    --strip: clamp(1.65rem, 3cqw, 2rem);
  }

  .layout {
    display: grid;
    gap: 0.8rem 2cqw;
    padding-top: calc(var(--puck) * 0.8);
  }

  .others {
    display: grid;
    grid-auto-rows: 2.4rem;
    grid-template-columns: repeat(auto-fill, minmax(6.4rem, 1fr));
    margin-top: 0.8rem;
    font: 700 0.8rem var(--text);
  }

  .sign {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    min-height: 2.4rem;
    padding-inline: 0.3rem;
    color: var(--on-felt-muted);
    font-size: 0.8rem;
  }

  .sign button {
    flex: none;
    min-height: 2.4rem;
    padding: 0 0.3rem;
    border: 0;
    background: none;
    color: var(--brass);
    font-weight: 700;
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }

  @container felt (min-width: 46rem) {
    .layout {
      grid-template-columns: minmax(0, 2.9fr) minmax(0, 1fr);
    }
  }
</style>
