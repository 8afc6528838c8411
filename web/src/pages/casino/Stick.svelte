<!-- @component The top of the cloth: the dice, the call and the money. -->
<script lang="ts">
  import type { StripView, TableView } from "$engine/types";
  import type { Snippet } from "svelte";

  import Call from "./Call.svelte";
  import type { Stickman } from "./stickman.svelte";
  import Strip from "./Strip.svelte";

  interface Props {
    stickman: Stickman;
    table: TableView;
    strip: StripView;
    /** What to say before the first roll. */
    greeting: string;
    /** What a coach says. */
    children?: Snippet;
  }

  const { stickman, table, strip, greeting, children }: Props = $props();
</script>

<div class="stick">
  <div class="call"><Call {stickman} {greeting} /></div>
  <dl>
    <div>
      <dt>Cash</dt>
      <dd data-cash>{table.cash}</dd>
    </div>
    <div>
      <dt>On the table</dt>
      <dd>{table.on_table}</dd>
    </div>
    <div>
      <dt>Net</dt>
      <dd class={table.tone} data-net>{table.net}</dd>
    </div>
  </dl>
</div>
<div class="rolls"><Strip {strip} stacks={table.stacks} /></div>
{@render children?.()}

<style>
  .stick {
    --good: #8ff0bd;
    --bad: #ffb0a3;

    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.9rem;
    padding: 0.2rem 0.3rem 0;
  }

  .call {
    --gain-ground: rgb(0 0 0 / 35%);
    --scale: 1cqw;

    display: contents;
  }

  /* A phone has the call in its dock. */
  @media (max-width: 46rem) {
    .call,
    .rolls:has(+ :global(.coach)) {
      display: none;
    }
  }

  dl {
    display: flex;
    flex: 1 1 100%;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 clamp(0.5rem, 3cqw, 2rem);
    margin: 0;
    padding: 0.2rem 0.7rem;
    border-radius: var(--radius-small);
    background: rgb(0 0 0 / 25%);
    font-variant-numeric: tabular-nums;
  }

  dl div {
    display: flex;
    align-items: baseline;
    gap: 0 0.35rem;
  }

  dt {
    color: var(--on-felt-muted);
    font-size: 0.72rem;
  }

  dd {
    margin: 0;
    font-size: 0.95rem;
    font-weight: 700;
  }

  /* A second line would push the pass line under the dock, so the longest name gives way to long amounts. */
  @container felt (max-width: 24rem) {
    dl div:nth-child(2) {
      flex: 1 1 0;
      max-width: max-content;
      min-width: 4rem;
    }

    dt {
      overflow: hidden;
      white-space: nowrap;
      text-overflow: ellipsis;
    }
  }

  @container felt (min-width: 46rem) {
    dl {
      flex: none;
      padding: 0.4rem 1.1rem;
    }

    dl div {
      flex-direction: column;
      min-width: 3.5rem;
    }

    dd {
      font-size: 1.3rem;
      line-height: 1.2;
    }
  }
</style>
