<!-- @component The place of one bet, with its lettering and its chips. It is not there if the table has no such bet. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import Chip from "./Chip.svelte";
  import { getFelt } from "./context";

  interface Props {
    bet: string;
    /** A bet that only the dice can put here. It lies under `bet`, which is its odds. */
    flat?: string;
    /** Where the chips go, as a percentage of the width. */
    chipsAt?: number;
    children?: Snippet;
  }

  const { bet, flat, chipsAt = 50, children }: Props = $props();
  const felt = getFelt();

  const bets = $derived(flat ? [flat, bet] : [bet]);
  const stacks = $derived(bets.flatMap((one) => felt.stack(one) ?? []));
  const settled = $derived(bets.flatMap((one) => felt.settlement(one) ?? []));
  const missing = $derived(felt.missing(bet));
  const isClosed = $derived(stacks.length === 0 && felt.closed(bet) !== undefined);
  const label = $derived.by(() => {
    const stakes = stacks.map(
      ({ bet, stake, working }) => `${stake.amount} on ${bet}${working ? "" : ", off"}`,
    );
    const own = stakes.join("; ") || (isClosed ? `${bet}, closed` : bet);
    return missing ? `${own}; ${missing.stake.amount} missing` : own;
  });
  /** Whether the touch that has begun only picks the chips out. */
  let selects = false;
</script>

{#snippet contents()}
  <span class="lettering" aria-hidden="true">{@render children?.()}</span>
  <span class="chips" style:left="{chipsAt}%" aria-hidden="true">
    {#each stacks as stack (stack.bet)}
      {#key stack.stake.amount}
        <span class="stack-of-chips">
          <Chip face={stack.stake} />
          {#if !stack.working}<i>off</i>{/if}
        </span>
      {/key}
    {/each}
    {#if missing}<span class="stack-of-chips missing"><Chip face={missing.stake} /></span>{/if}
  </span>
  {#each settled as settlement, index (settlement)}
    <span
      class={["outcome", { won: settlement.won }]}
      style:left="{chipsAt}%"
      style:--index={index}
      aria-hidden="true"
    >
      {#if !felt.stack(settlement.bet)}<span class="leaving">
          <Chip face={settlement.stake} />
        </span>{/if}
      <b>{settlement.gain}</b>
    </span>
  {/each}
{/snippet}

{#if felt.offers(bet)}
  {#if felt.isPlayed}
    <button
      class={[
        "spot",
        { closed: isClosed, selected: felt.selected === bet, paid: settled.some(({ won }) => won) },
      ]}
      data-bet={bet}
      data-flat={flat}
      aria-label={label}
      aria-disabled={isClosed}
      tabindex={felt.current === bet ? 0 : -1}
      onpointerdown={() => (selects = stacks.length > 0 && felt.selects(bet))}
      onclick={({ detail: clicks }) => {
        if (selects && clicks > 0) felt.visit(bet, flat);
        else felt.handle(bet, "add_chip", flat);
      }}
      oncontextmenu={(event) => {
        event.preventDefault();
        felt.handle(bet, "take_chip", flat);
      }}
      onfocus={() => felt.visit(bet, flat)}
    >
      {@render contents()}
    </button>
  {:else}
    <div
      class={["spot", { paid: settled.some(({ won }) => won) }]}
      data-bet={bet}
      role="img"
      aria-label={label}
      aria-hidden={stacks.length === 0}
    >
      {@render contents()}
    </div>
  {/if}
{/if}

<style>
  .spot {
    position: relative;
    display: grid;
    flex: 1 1 0;
    place-items: center;
    min-width: 0;
    padding: 0;
    border: 0;
    border-radius: inherit;
    background: none;
    box-shadow: var(--lines, 0 0 0 1px var(--print), inset 0 0 0 0.5px var(--print));
    line-height: 1.1;
    text-align: center;
    user-select: none;
    transition: background 150ms;
    -webkit-tap-highlight-color: transparent;
  }

  @media (hover: hover) {
    button:not(.closed):hover {
      background: rgb(255 255 255 / 11%);
    }
  }

  button:focus-visible {
    z-index: 1;
    outline-offset: -3px;
  }

  .closed {
    cursor: default;
  }

  .selected {
    outline: 2px solid var(--brass);
    outline-offset: -3px;
  }

  .missing {
    border-radius: 50%;
    outline: 2px dashed var(--brass);
    outline-offset: 1px;
  }

  .missing > :global(.chip) {
    --clay: transparent;

    background: rgb(0 0 0 / 35%);
    box-shadow: none;
  }

  .paid {
    background: rgb(230 185 79 / 16%);
  }

  .lettering {
    display: grid;
    place-items: center;
    width: 100%;
    transition: opacity 200ms;
  }

  .closed .lettering {
    opacity: 0.5;
  }

  .chips,
  .outcome {
    position: absolute;
    z-index: 2;
    top: var(--chips-top, 50%);
    display: flex;
    pointer-events: none;
    translate: -50% -50%;
  }

  .stack-of-chips {
    position: relative;
    animation: drop 180ms ease-out;
  }

  /* Odds are heeled: set a little off the flat bet, as a dealer does. */
  .stack-of-chips + .stack-of-chips {
    margin-left: calc(var(--chip) * -0.3);
    translate: 0 -22%;
  }

  i {
    position: absolute;
    bottom: -0.45em;
    left: 50%;
    padding: 0.1em 0.35em;
    border-radius: 0.5em;
    background: #17181b;
    color: #fff;
    font: 700 0.55rem/1 var(--text);
    text-transform: uppercase;
    white-space: nowrap;
    translate: -50% 0;
  }

  .outcome {
    z-index: 3;
    display: grid;
    place-items: center;
  }

  .outcome > * {
    grid-area: 1 / 1;
  }

  .leaving {
    opacity: 0;
    animation: swept 900ms ease-in;
  }

  .won .leaving {
    --away: 4rem;
  }

  b {
    padding: 0.15em 0.45em;
    border-radius: 1em;
    background: #8f2117;
    box-shadow: 0 2px 5px rgb(0 0 0 / 40%);
    color: #fff;
    font: 700 0.8rem/1.2 var(--text);
    letter-spacing: 0;
    white-space: nowrap;
    translate: 0 calc(-1.35rem * (1 - 2 * var(--index)));
    animation: drop 300ms ease-out;
  }

  .won b {
    background: var(--brass);
    color: var(--on-brass);
  }

  @keyframes drop {
    from {
      scale: 1.45;
    }
  }

  @keyframes swept {
    0%,
    40% {
      opacity: 1;
      translate: 0 0;
    }

    to {
      translate: 0 var(--away, -4rem);
    }
  }
</style>
