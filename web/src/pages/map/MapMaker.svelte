<!-- @component The map maker: a map that follows its settings, its key, and its files. -->
<script lang="ts">
  import type { KeyedRoom, MapPreview } from "$engine/types";
  import { onDestroy } from "svelte";

  import { address } from "../../browser/address.svelte";
  import { announce } from "../../browser/announcer.svelte";
  import CopyLink from "../../components/CopyLink.svelte";
  import Icon from "../../components/Icon.svelte";
  import Notice from "../../components/Notice.svelte";
  import Progress from "../../components/Progress.svelte";
  import Segmented from "../../components/Segmented.svelte";
  import { Latest } from "../../engine/latest.svelte";
  import { ask } from "../../engine/pool";
  import Downloads from "./Downloads.svelte";
  import Key from "./Key.svelte";
  import { freshSeed, mapFlags } from "./settings";
  import Settings from "./Settings.svelte";
  import Viewer from "./Viewer.svelte";

  const VIEWS = [
    { value: "master", label: "Game master" },
    { value: "player", label: "Players" },
  ];

  const map = new Latest<MapPreview>();
  const preview = $derived(map.value?.preview);
  let floor = $state(1);
  let viewer = $state<{ show: (place: [number, number]) => void }>();
  let isOpening = true;

  function draw() {
    // A map with no seed could be neither shared nor downloaded as it is seen.
    if (address.get("seed") === undefined && (isOpening || address.flags.length === 0)) {
      const opening = address.flags.length === 0 ? { difficulty: "easy" } : {};
      address.change({ ...opening, seed: freshSeed() }, { replace: true });
    }
    isOpening = false;
    const request = { query: { flags: mapFlags() }, floor };
    map.run(async (run) => {
      const sheet = await ask("map.preview", request, run);
      announce(`Drew ${sheet.preview.title || "the dungeon"}`);
      return sheet;
    });
  }

  function show({ at: [column, row] }: KeyedRoom) {
    if (!preview) return;
    const [left, top, width, height] = preview.cell;
    viewer?.show([left + (column + 0.5) * width, top + (row + 0.5) * height]);
    scrollTo({ top: 0 });
  }

  $effect(draw);
  onDestroy(() => map.cancel());
</script>

<div class="page maker">
  <div class="row spread top">
    <h1>Map maker</h1>
    <div class="row">
      <Segmented
        label="View"
        hideLabel
        options={VIEWS}
        value={address.get("view") ?? "master"}
        onchange={(view) => address.change({ view })}
      />
      <button class="button primary" onclick={() => address.change({ seed: freshSeed() })}>
        <Icon name="shuffle" />Another
      </button>
    </div>
  </div>

  <div class="stack picture" style:--gap="0.6rem">
    <Notice problem={map.problem} onretry={map.problem?.failure ? undefined : draw} />
    {#if preview}
      {const { svg, title, floors } = $derived(preview)}
      <div class={{ stale: map.stale }} aria-busy={map.busy}>
        <Viewer bind:this={viewer} {svg} description="The map of {title || 'the dungeon'}" />
      </div>
      {#if floors > 1}
        <div class="row" role="group" aria-label="Floor">
          {#each { length: floors }, index (index)}
            {const isShown = $derived(Math.min(floor, floors) === index + 1)}
            <button
              class={["button", { primary: isShown }]}
              aria-pressed={isShown}
              onclick={() => (floor = index + 1)}
            >
              Floor {index + 1}
            </button>
          {/each}
        </div>
      {/if}
      {#if preview.hook}<p class="hook">{preview.hook}</p>{/if}
    {/if}
    {#if map.busy}<Progress
        label="Digging"
        share={map.progress}
        oncancel={() => map.cancel()}
      />{/if}
  </div>

  <div class="stack side">
    <Settings />
    <Downloads title={preview?.title ?? ""} formats={map.value?.formats ?? []} />
    <p><CopyLink /></p>
  </div>

  {#if preview?.key.length && !map.problem}<div class="key">
      <Key rooms={preview.key} onshow={show} />
    </div>{/if}
</div>

<style>
  .maker {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1rem;
  }
  .stale {
    opacity: 0.5;
    transition: opacity 150ms 150ms;
  }
  .hook {
    font-family: var(--display);
    font-size: 1.1rem;
    font-style: italic;
    overflow-wrap: anywhere;
  }

  @media (min-width: 60rem) {
    .maker {
      grid-template: "top top" "picture side" auto "key side" 1fr / minmax(0, 1fr) 24rem;
    }
    .top {
      grid-area: top;
    }
    .picture {
      grid-area: picture;
    }
    .side {
      grid-area: side;
    }
    .key {
      grid-area: key;
    }
  }
</style>
