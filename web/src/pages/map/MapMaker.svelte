<!-- @component The map maker: a map that follows its settings, its key and its files, to change and to run. -->
<script lang="ts">
  import type { KeyedRoom, MapPreview } from "$engine/types";
  import { untrack } from "svelte";

  import { address, link } from "../../browser/address.svelte";
  import { announce } from "../../browser/announcer.svelte";
  import CopyLink from "../../components/CopyLink.svelte";
  import Dialog from "../../components/Dialog.svelte";
  import Icon from "../../components/Icon.svelte";
  import Notice from "../../components/Notice.svelte";
  import Segmented from "../../components/Segmented.svelte";
  import Work from "../../components/Work.svelte";
  import { Latest } from "../../engine/latest.svelte";
  import { ask } from "../../engine/pool";
  import { Adventure } from "./adventure.svelte";
  import Downloads from "./Downloads.svelte";
  import Entry from "./Entry.svelte";
  import { freshId } from "./kept";
  import Key from "./Key.svelte";
  import Marks from "./Marks.svelte";
  import RoomEditor from "./RoomEditor.svelte";
  import Running from "./Running.svelte";
  import Settings from "./Settings.svelte";
  import { freshSeed, mapIdentity, OPENING, shownFloor, spareSeed } from "./settings.svelte";
  import Shelf from "./Shelf.svelte";
  import Tools from "./Tools.svelte";
  import Viewer from "./Viewer.svelte";
  import Words from "./Words.svelte";

  const VIEWS = [
    { value: "master", label: "Game master" },
    { value: "player", label: "Players" },
  ];

  const adventure = new Adventure();
  let viewer = $state<{ show: (place: [number, number]) => void }>();
  let panel = $state<{ pick: (spot: [number, number]) => void }>();
  let chosen = $state<[number, number]>();
  /** The number of the room that is being edited, or the title and the hook. */
  let editing = $state<number | "title">();

  const view = $derived(address.get("view")?.toLowerCase() ?? "master");
  const isKept = $derived(address.get("adventure") !== undefined);
  const isRunning = $derived(isKept && address.get("run") !== undefined);
  const identity = $derived(mapIdentity());

  // A map with no seed could not be shared as it is seen.
  $effect.pre(() => {
    if (address.flags.length === 0)
      address.change({ ...OPENING, seed: freshSeed() }, { replace: true });
  });
  untrack(() => {
    if (address.flags.length > 0 && !isKept)
      address.change({ seed: address.get("seed") ?? spareSeed.value }, { replace: true });
  });

  const map: Latest<MapPreview & { view: string; identity: string }> = Latest.following(
    async (run) => {
      const asked = { view, identity, floor: shownFloor() };
      const drawn = await ask(
        "map.preview",
        { query: await adventure.query(), floor: asked.floor },
        run,
      );
      if (asked.identity !== map.value?.identity) {
        chosen = undefined;
        announce(`Drew ${drawn.preview.title || "the dungeon"}`);
      }
      const floor = Math.min(asked.floor, drawn.preview.floors);
      if (floor < asked.floor && !run.signal.aborted)
        address.change({ floor: String(floor) }, { replace: true });
      return { ...drawn, ...asked };
    },
  );

  // The master's map never stands in for the players', even for a moment.
  const shown = $derived(map.value?.view === view ? map.value : undefined);
  const preview = $derived(shown?.preview);
  const squares = $derived(map.problem || shown?.identity !== identity ? undefined : shown.squares);
  const roomNumbered = (number: unknown) => preview?.key.find((room) => room.number === number);
  const chosenRoom = $derived(chosen && roomNumbered(squares?.rooms[chosen[1]]?.[chosen[0]]));
  const editedRoom = $derived(roomNumbered(editing));

  function pick([across, down]: [number, number]) {
    if (!preview) return;
    const [left, top, width, height] = preview.cell;
    const [x, y] = [Math.floor((across - left) / width), Math.floor((down - top) / height)];
    if (squares?.symbols[y]?.[x]) panel?.pick([x, y]);
  }

  function show(number: number) {
    const at = roomNumbered(number)?.at;
    if (!preview || !at) return;
    const [left, top, width, height] = preview.cell;
    viewer?.show([left + (at[0] + 0.5) * width, top + (at[1] + 0.5) * height]);
    chosen = at;
    scrollTo({ top: 0 });
  }

  function toggle({ number }: KeyedRoom) {
    void adventure.reveal(({ rooms, doors }) => ({
      rooms: rooms.includes(number)
        ? rooms.filter((other) => other !== number)
        : [...rooms, number],
      doors,
    }));
  }

  /** The window is opened at once, since a browser allows that only during the click. */
  async function run() {
    const id = adventure.kept?.id ?? freshId();
    open(
      location.href.replace(/#.*/s, "") + link(`players/${id}`),
      "_blank",
      "noopener,popup,width=960,height=720",
    );
    await adventure.keepAs(id);
    address.change({ run: "yes" });
  }

  function onkeydown(event: KeyboardEvent) {
    const isTyping =
      event.target instanceof Element && event.target.matches("textarea, input:not([type=radio])");
    if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    void (event.shiftKey ? adventure.redo() : adventure.undo());
  }
</script>

<svelte:window {onkeydown} />

{#snippet actions(room: KeyedRoom)}
  {#if isRunning}
    {const isSeen = $derived(adventure.found.rooms.includes(room.number))}
    <button class="button" onclick={() => toggle(room)}>
      {isSeen ? "Hide" : "Reveal"} room {room.number}
    </button>
  {:else}
    <button
      class="button quiet"
      aria-label="Edit room {room.number}"
      onclick={() => (editing = room.number)}
    >
      <Icon name="edit" />Edit
    </button>
    <button
      class="button quiet"
      aria-label="Reroll room {room.number}"
      disabled={room.pinned}
      onclick={() => adventure.edit("reroll", room.number)}
    >
      <Icon name="shuffle" />Reroll
    </button>
    <button
      class="button quiet"
      aria-label="{room.pinned ? 'Unpin' : 'Pin'} room {room.number}"
      onclick={() => adventure.edit(room.pinned ? "unpin" : "pin", room.number)}
    >
      {room.pinned ? "Unpin" : "Pin"}
    </button>
  {/if}
{/snippet}

<div class="page maker">
  <div class="row spread top">
    <h1>Map maker</h1>
    <div class="row">
      <Segmented
        label="View"
        hideLabel
        options={VIEWS}
        value={view}
        onchange={(chosen) => address.change({ view: chosen })}
      />
      <button
        class="button primary"
        onclick={() =>
          address.change({
            ...(address.get("seed") === undefined && isKept ? OPENING : {}),
            seed: freshSeed(),
            adventure: undefined,
            run: undefined,
          })}
      >
        <Icon name="shuffle" />Another
      </button>
    </div>
  </div>

  <div class="stack picture" style:--gap="0.6rem">
    <Work of={map} label="Digging" again="Draw the map" />
    {#if shown && preview}
      <div class={{ stale: map.stale }} aria-busy={map.busy}>
        {#key shown.identity}
          <Viewer
            bind:this={viewer}
            svg={preview.svg}
            description="The map of {preview.title || 'the dungeon'}"
            onpick={squares ? pick : undefined}
          >
            {#if squares}<Marks
                cell={preview.cell}
                {squares}
                {chosen}
                found={isRunning ? adventure.found : undefined}
              />{/if}
          </Viewer>
        {/key}
      </div>
      {#if preview.floors > 1}
        <div class="row" role="group" aria-label="Floor">
          {#each { length: preview.floors }, index (index)}
            {const isShown = $derived(shownFloor() === index + 1)}
            <button
              class={["button", { primary: isShown }]}
              aria-pressed={isShown}
              onclick={() => address.change({ floor: String(index + 1) })}
            >
              Floor {index + 1}
            </button>
          {/each}
        </div>
      {/if}
      {#if squares}
        <section
          class="card stack"
          style:--gap="0.6rem"
          aria-label={isRunning ? "Running" : "Editing"}
        >
          {#if isRunning}
            <Running bind:this={panel} bind:chosen {adventure} {squares} />
          {:else}
            <Tools bind:this={panel} bind:chosen {adventure} {squares} />
          {/if}
          {#if editing === undefined}<Notice problem={adventure.problem} urgent />{/if}
          {#if adventure.said && isKept}<p class="small said">{adventure.said}</p>{/if}
          {#if chosenRoom}<Entry room={chosenRoom} onshow={show}>
              {@render actions(chosenRoom)}
            </Entry>{/if}
          <div class="row">
            {#if isRunning}
              <button class="button" onclick={run}>Open the players’ window</button>
              <button class="button" onclick={() => address.change({ run: undefined })}>
                Back to editing
              </button>
            {:else}
              <button class="button" disabled={!adventure.canUndo} onclick={() => adventure.undo()}>
                Undo
              </button>
              <button class="button" disabled={!adventure.canRedo} onclick={() => adventure.redo()}>
                Redo
              </button>
              <button class="button" onclick={() => (editing = "title")}>Title and hook</button>
              <button class="button" onclick={() => adventure.edit("reroll", "all")}>
                Reroll all
              </button>
              <button class="button primary" onclick={run}><Icon name="play" />Run it</button>
            {/if}
          </div>
        </section>
      {/if}
      {#if preview.hook}<p class="hook">{preview.hook}</p>{/if}
    {/if}
  </div>

  <div class="stack side">
    <Settings {isKept} />
    <Downloads
      title={map.value?.preview.title ?? ""}
      formats={map.value?.formats ?? []}
      query={() => adventure.query()}
    />
    <Shelf {adventure} />
    {#if !isKept}<p><CopyLink /></p>{/if}
  </div>

  {#if preview?.key.length && squares}<div class="key">
      <Key {preview} onshow={show} {actions} />
    </div>{/if}
</div>

{#if editedRoom}
  <RoomEditor room={editedRoom} {adventure} onclose={() => (editing = undefined)} />
{:else if editing === "title" && preview}
  <Dialog title="Title and hook" onclose={() => (editing = undefined)}>
    <Notice problem={adventure.problem} />
    <Words label="Title" value={preview.title} onchange={(text) => adventure.edit("title", text)} />
    {#if shownFloor() === 1}<Words
        label="Hook"
        rows={5}
        value={preview.hook}
        onchange={(text) => adventure.edit("hook", text)}
      />{/if}
    <p><button class="button primary" onclick={() => (editing = undefined)}>Done</button></p>
  </Dialog>
{/if}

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
  .said {
    overflow-wrap: anywhere;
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
