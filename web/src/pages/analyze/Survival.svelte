<!-- @component The chance of still playing after each number of rolls, as a line for each system. -->
<script lang="ts">
  import type { SurvivalPlot } from "$engine/types";

  import Scrubber from "../../components/Scrubber.svelte";
  import Ticks from "../../components/Ticks.svelte";
  import { colour } from "../../components/series";

  const { plot, labels }: { plot: SurvivalPlot; labels: string[] } = $props();

  /** Lines that lie on top of each other show through the gaps. */
  const DASHES = ["none", "8 5", "2 5"];

  let pointed = $state<number>();
  const moment = $derived(plot.moments[pointed ?? Math.floor(plot.moments.length / 2)]);

  function line(system: number): string {
    const points = plot.moments.map(
      ({ place, chances }) => `${1000 * place} ${100 - 100 * (chances[system]?.[0] ?? 0)}`,
    );
    return `M${points.join("L")}`;
  }

  function reading(index: number): string {
    const { label = "", chances = [] } = plot.moments[index] ?? {};
    return `${label}: ${chances.map(([, text], system) => `${labels[system]} ${text}`).join(", ")}`;
  }
</script>

<figure>
  <figcaption class="row small">
    <strong>{moment?.label}, still playing:</strong>
    {#each labels as label, system (system)}
      <span>
        <span class="dot" style:background={colour(system)}></span>{label}
        <strong>{moment?.chances[system]?.[1]}</strong>
      </span>
    {/each}
  </figcaption>
  <Scrubber
    label="The chance of still playing"
    places={plot.moments.map(({ place }) => place)}
    {reading}
    bind:index={pointed}
  >
    <svg viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true">
      <path class="grid" d="M0 0h1000M0 25h1000M0 50h1000M0 75h1000M0 100h1000" />
      {#each labels.keys() as system (system)}
        <path
          d={line(system)}
          style:stroke={colour(system)}
          stroke-dasharray={DASHES[system % 3]}
        />
      {/each}
    </svg>
    {#each [100, 75, 50, 25, 0] as percent (percent)}
      <span class="scale muted" style:bottom="{percent}%" aria-hidden="true">{percent}%</span>
    {/each}
  </Scrubber>
  <Ticks ticks={plot.ticks} />
  <p class="small muted">Rolls. A session ends at its limit, or when its money runs out.</p>
</figure>

<style>
  figure {
    padding-left: 2.5rem;
  }

  .scale {
    position: absolute;
    right: calc(100% + 0.35rem);
    font-size: 0.75rem;
    translate: 0 50%;
  }

  figcaption {
    gap: 0.1rem 1rem;
    margin-block: 0.5rem 0.75rem;
    overflow-wrap: anywhere;
  }

  svg {
    display: block;
    overflow: visible;
    width: 100%;
    height: 11rem;
  }

  path {
    fill: none;
    stroke-width: 2.5;
    vector-effect: non-scaling-stroke;
  }

  .grid {
    stroke: var(--line);
    stroke-width: 1;
  }
</style>
