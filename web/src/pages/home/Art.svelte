<!-- @component The small picture on the door to a page. -->
<script lang="ts">
  import Die from "../../components/Die.svelte";

  const { path }: { path: string } = $props();

  const CAVES = [
    [22, 24, 11],
    [74, 22, 9],
    [50, 52, 12],
    [22, 78, 9],
    [78, 76, 11],
  ];
  const TUNNELS = "M22 24H74M50 24V52H22V78M50 52H78V76";
</script>

<div class={["dungeon", "map"].includes(path) ? path : "baize"} aria-hidden="true">
  {#if path === "craps"}
    <span><Die face={5} /></span><span><Die face={6} /></span>
  {:else}
    <svg viewBox="0 0 100 100">
      {#if path === "analyze"}
        <path class="thick pale" d="M18 80v-9M31 80V60M44 80V42" />
        <path class="thick" d="M57 80V20M70 80V38M83 80V66" />
      {:else if path === "casino"}
        {#each [{ x: 37, y: 40, fill: "#1c2321" }, { x: 60, y: 59, fill: "var(--die)" }] as { x, y, fill } (x)}
          <circle cx={x} cy={y} r="24" style:fill />
          <circle class="edge" cx={x} cy={y} r="21" pathLength="16" />
          <circle class="thin pale" cx={x} cy={y} r="13" />
        {/each}
      {:else if path === "trip"}
        <path class="thin pale" d="M14 50 38 30 62 22 86 16M14 50 38 68 62 78 86 84" />
        <path class="line" d="M14 50 38 52 62 55 86 58" />
      {:else if path === "odds"}
        <path class="thick" d="M16 26h10M16 42h22" />
        <path class="thick pale" d="M16 58h42M16 74h68" />
      {:else if path === "optimize"}
        <path class="thin pale" d="M12 24h76" stroke-dasharray="4 5" />
        <path class="line" d="m14 78 16-12 12 8 16-26 10 8 16-32" />
      {:else if path === "track"}
        <path
          class="thick pale"
          d="M26 28h.1M50 28h.1M74 28h.1M26 50h.1M74 50h.1M26 72h.1M50 72h.1M74 72h.1"
          stroke-linecap="round"
        />
        <circle class="line" cx="50" cy="50" r="10" />
      {:else if path === "log"}
        <path class="line pale" d="M20 30v40m13-40v40m13-40v40m13-40v40M80 30v40" />
        <path class="line" d="m12 64 55-28" />
      {:else}
        {#each ["wall", "floor"] as layer (layer)}
          <g class={layer}>
            <path d={TUNNELS} />
            {#each CAVES as [cx, cy, r], index (index)}<circle {cx} {cy} {r} />{/each}
          </g>
        {/each}
        <circle cx="50" cy="52" r="5" fill="#c23b2e" />
        <path d="m78 69 6 7-6 7-6-7z" fill="#2f6fc0" />
      {/if}
    </svg>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: clamp(5rem, 8vw, 6.5rem);
    aspect-ratio: 1;
    border-radius: 10px;
    font-size: clamp(1.8rem, 2.7vw, 2.2rem);
  }

  span {
    display: flex;
    margin: 0.7em 0.06em 0;
    rotate: -12deg;
  }

  span + span {
    margin-block: 0 0.7em;
    rotate: 16deg;
  }

  .thick,
  .line,
  .thin,
  .edge {
    fill: none;
    stroke: var(--brass);
  }

  .thick {
    stroke-width: 10;
  }

  .line {
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 5;
  }

  .thin {
    stroke-width: 1.5;
  }

  .edge {
    stroke-dasharray: 1;
    stroke-width: 6;
  }

  .pale,
  .edge {
    stroke: var(--on-felt);
  }

  .dungeon {
    background: #241d17;
    --wall: #7a6648;
  }

  .map {
    background: #dcc79a;
    --wall: #3a2c1c;
  }

  g path {
    fill: none;
    stroke-linejoin: round;
  }

  .wall {
    stroke: var(--wall);
    stroke-width: 5;
  }

  .wall path {
    stroke-width: 12;
  }

  .floor {
    fill: #f8efd8;
  }

  .floor path {
    stroke: #f8efd8;
    stroke-width: 7;
  }
</style>
