<!-- @component The wallet at the end of each day: the typical trip, and the good and the bad ones. -->
<script lang="ts">
  import type { WalletOnDay } from "$engine/types";

  import LineChart, { type ChartLine } from "../../components/LineChart.svelte";

  const { label, days, colour }: { label: string; days: WalletOnDay[]; colour: string } = $props();

  const WIDTHS = { high: 1, upper_quartile: 2, median: 4, lower_quartile: 2, low: 1 };
  const DOLLARS = new Intl.NumberFormat("en-US", {
    style: "currency",
    currency: "USD",
    maximumFractionDigits: 0,
  });

  let index = $state<number>();
  const lines = $derived(
    Object.entries(WIDTHS).map(([key, width]): ChartLine => ({
      points: days.map((day) => [day.day, day[key as keyof typeof WIDTHS]]),
      colour,
      width,
    })),
  );

  function reading(place: number): string {
    const day = days[place] ?? days.at(-1);
    if (!day) return "";
    const [low, median, high] = [day.low, day.median, day.high].map((it) => DOLLARS.format(it));
    if (day.day === 0) return `You arrive with ${median}.`;
    return `After day ${day.day} you typically have ${median}, and from ${low} to ${high} in nine trips of ten.`;
  }
</script>

<figure class="stack" style:--gap="0.5rem">
  <LineChart
    label="The wallet by day, with {label}"
    {lines}
    across="rolls"
    stops={days.map(({ day }) => day)}
    {reading}
    bind:index
  />
  <figcaption class="small">
    {reading(index ?? days.length - 1)}
    <span class="muted">
      Days run along the foot. Half of all trips lie between the lines next to the thick one.
    </span>
  </figcaption>
</figure>
