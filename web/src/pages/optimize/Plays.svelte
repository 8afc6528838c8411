<!-- @component The best line bet and the card's, against the cash in hand. -->
<script lang="ts">
  import type { BestPlayView } from "$engine/types";

  import LineChart, { type ChartLine } from "../../components/LineChart.svelte";

  const { advice }: { advice: BestPlayView } = $props();

  const [BEST, CARD] = ["var(--series-0)", "var(--series-1)"];

  let pointed = $state<number>();
  const play = $derived(advice.plays[pointed ?? advice.first_play]);
  const lines: ChartLine[] = $derived([
    { points: advice.plays.map((at) => [at.cash, at.amount]), colour: BEST, width: 1 },
    { points: advice.plays.map((at) => [at.cash, at.card_amount]), colour: CARD, width: 3 },
  ]);

  function reading(index: number): string {
    const { summary = "", odds = "" } = advice.plays[index] ?? {};
    return `${summary} ${odds}`;
  }
</script>

<figure>
  <figcaption><strong>{play?.summary}</strong> {play?.odds}</figcaption>
  <LineChart
    label="The best bet with each amount of cash"
    across="dollars"
    stops={advice.plays.map(({ cash }) => cash)}
    {lines}
    {reading}
    bind:index={pointed}
  />
  <p class="row small">
    <span class="muted">The line bet, against the cash in hand:</span>
    <span><span class="dot" style:background={BEST}></span>the best line play (thin)</span>
    <span><span class="dot" style:background={CARD}></span>the card (thick)</span>
  </p>
</figure>

<style>
  /* Room for the longest reading, so that the chart stays under the pointer. */
  figcaption {
    min-height: 3em;
  }

  strong {
    display: block;
  }

  p {
    gap: 0 1rem;
    margin-top: 0.5rem;
  }

  @media (max-width: 40rem) {
    figcaption {
      min-height: 7.5em;
    }
  }
</style>
