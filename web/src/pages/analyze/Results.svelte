<!-- @component Where sessions end: a row of bars for each system, on one axis of dollars. -->
<script lang="ts">
  import type { AnalysisView } from "$engine/types";

  import Scrubber from "../../components/Scrubber.svelte";
  import Ticks from "../../components/Ticks.svelte";
  import { colour } from "../../components/series";

  const { view, title = "Where sessions end" }: { view: AnalysisView; title?: string } = $props();

  /** More rows than this wait behind a button. */
  const FIRST_ROWS = 6;
  let showsAll = $state(false);

  const { rows, ticks, zero } = $derived(view.results);

  /** The bar being read in each row. */
  const pointed = $state<(number | undefined)[]>([]);
</script>

<figure class="card" style:--height={rows.length > 2 ? "5rem" : rows.length > 1 ? "8rem" : "14rem"}>
  <figcaption class="row spread">
    <h2>{title}</h2>
    <span class="small muted">Red bars lose half or more. Touch a bar to read it.</span>
  </figcaption>

  {#each view.systems.slice(0, showsAll ? undefined : FIRST_ROWS) as system, place (place)}
    {const { bars, beyond } = $derived(rows[place] ?? { bars: [], beyond: null })}
    {const reading = $derived(bars[pointed[place] ?? -1]?.reading)}
    <div class="system">
      <h3><span class="dot" style:background={colour(place)}></span>{system.label}</h3>
      {#if system.opening}<p class="small muted">Opens with {system.opening}.</p>{/if}
      <dl>
        {#each system.headline as [name, value] (name)}
          <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        {/each}
      </dl>
      <Scrubber
        label="Where sessions of {system.label} end"
        places={bars.map((bar) => bar.center)}
        reading={(index) => bars[index]?.reading ?? ""}
        bind:index={pointed[place]}
      >
        <svg viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true">
          {#each ticks as tick (tick.label)}
            <path class="grid" d="M{1000 * tick.place} 0v100" />
          {/each}
          {#each bars as { center, width, height, ahead, loses_half }, index (index)}
            {const top = $derived(100 - Math.max(0.7, 100 * Math.min(1, height)))}
            <rect
              class={{ ahead, ruin: loses_half, read: index === pointed[place] }}
              x={1000 * (center - 0.43 * width)}
              y={top}
              width={860 * width}
              height={100 - top}
            />
            {#if height > 1.001}<path
                class="cut"
                d="M{1000 * (center - width)} 16h{2000 * width}"
              />{/if}
          {/each}
          <path class="zero" d="M{1000 * zero} 0v100" />
        </svg>
        {#if beyond}<p class="beyond muted">{beyond}</p>{/if}
        {#if reading}<p class="reading small">{reading}</p>{/if}
      </Scrubber>
    </div>
  {/each}

  <div aria-hidden="true"><Ticks {ticks} /></div>
  {#if !showsAll && rows.length > FIRST_ROWS}
    <button class="button quiet" onclick={() => (showsAll = true)}>Show all {rows.length}</button>
  {/if}
</figure>

<style>
  .system {
    margin-top: 1rem;
  }

  h3 {
    overflow-wrap: anywhere;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6.75rem, 1fr));
    gap: 0.25rem 0.5rem;
    margin: 0.25rem 0 0.5rem;
  }

  dt {
    color: var(--muted);
    font-size: 0.8125rem;
  }

  dd {
    margin: 0;
    font: 600 clamp(0.95rem, 0.85rem + 0.5vw, 1.25rem) var(--display);
  }

  .beyond {
    position: absolute;
    top: 0;
    right: 0;
    max-width: 45%;
    font-size: 0.75rem;
    line-height: 1.2;
    text-align: right;
  }

  svg {
    display: block;
    width: 100%;
    height: var(--height);
    border-bottom: 1px solid var(--line-strong);
  }

  rect {
    fill: var(--behind);
  }

  rect.ahead {
    fill: var(--ahead);
  }

  rect.ruin {
    fill: var(--bad);
  }

  rect.read {
    fill: var(--ink);
  }

  path {
    vector-effect: non-scaling-stroke;
  }

  .grid {
    stroke: var(--line);
  }

  .zero {
    stroke: var(--muted);
    stroke-dasharray: 3 3;
  }

  .cut {
    stroke: var(--surface);
    stroke-width: 4;
  }

  .reading {
    position: absolute;
    z-index: 1;
    top: 100%;
    left: 50%;
    width: max-content;
    max-width: 100%;
    padding: 0.2rem 0.6rem;
    border-radius: var(--radius-small);
    background: var(--ink);
    color: var(--surface);
    pointer-events: none;
    translate: -50% 3px;
  }
</style>
