<!-- @component Everything in one room, to reword, reroll or take away. -->
<script lang="ts">
  import type { KeyedRoom } from "$engine/types";

  import Dialog from "../../components/Dialog.svelte";
  import Notice from "../../components/Notice.svelte";
  import type { Adventure } from "./adventure.svelte";
  import Words from "./Words.svelte";

  const {
    room,
    adventure,
    onclose,
  }: { room: KeyedRoom; adventure: Adventure; onclose: () => void } = $props();

  const PARTS = { encounter: "Creature", trap: "Trap", treasure: "Treasure" };

  const edit = (verb: string, ...words: string[]) => adventure.edit(verb, room.number, ...words);

  /** What is still being typed counts too. */
  function close() {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    onclose();
  }
</script>

<Dialog title="Room {room.number}" width="36rem" onclose={close}>
  <Notice problem={adventure.problem} />
  <Words label="Name" value={room.name} onchange={(text) => edit("rename", "text", text)} />
  <Words
    label="To read aloud"
    rows={3}
    value={room.description}
    onchange={(text) => edit("describe", "text", text)}
  />
  <p>
    <button class="button" disabled={room.pinned} onclick={() => edit("reroll", "text")}>
      Reroll the name and text
    </button>
  </p>
  {#each Object.entries(PARTS) as [part, label] (part)}
    {const words = $derived(room.parts.find((own) => own.part === part))}
    {const noun = $derived(label.toLowerCase())}
    {#if words}
      <Words {label} value={words.name} onchange={(text) => edit("rename", part, text)} />
      <Words
        label="About the {noun}"
        rows={2}
        value={words.text}
        onchange={(text) => edit("describe", part, text)}
      />
    {/if}
    <div class="row">
      <button class="button" disabled={room.pinned} onclick={() => edit("reroll", part)}>
        {words ? "Reroll the" : "Add"}
        {noun}
      </button>
      {#if words}<button class="button" onclick={() => edit("remove", part)}>
          Remove the {noun}
        </button>{/if}
    </div>
  {/each}
  <Words label="Your note" rows={2} value={room.note} onchange={(text) => edit("note", text)} />
  {#snippet actions()}
    <button class="button" disabled={!adventure.canUndo} onclick={() => adventure.undo()}>
      Undo
    </button>
    <button class="button primary" onclick={close}>Done</button>
  {/snippet}
</Dialog>
