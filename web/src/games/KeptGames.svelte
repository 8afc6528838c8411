<!-- @component The games that this browser keeps, each to open, download or delete. -->
<script lang="ts">
  import { onMount } from "svelte";

  import type { Flags } from "../browser/address.svelte";
  import { announce } from "../browser/announcer.svelte";
  import { isCarried } from "../browser/carried";
  import Dialog from "../components/Dialog.svelte";
  import Notice from "../components/Notice.svelte";
  import { Problem } from "../engine/problem";
  import type { Shelf, Shelved } from "./shelf.svelte";

  interface Props {
    shelf: Shelf;
    /** Takes up a game, or rejects with the problem to show. */
    onopen: (game: Shelved) => Promise<void>;
    /** Left out for a game that has no file. */
    ondownload?: (game: Shelved) => void;
    onclose: () => void;
  }

  const { shelf, onopen, ondownload, onclose }: Props = $props();
  const TIME = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

  let games = $state.raw<Shelved[]>();
  /** The game that the user is being asked about deleting. */
  let doomed = $state.raw<Shelved>();
  let failed = $state.raw<{ game: Shelved; problem: Problem }>();
  let advice: HTMLElement;

  onMount(async () => {
    games = await shelf.games();
  });

  function settings(flags: Flags): string {
    const shown = flags.filter(([name]) => !isCarried(name));
    return shown.map((flag) => flag.join(" ").trim()).join(", ");
  }

  function attempt(game: Shelved, work: (game: Shelved) => Promise<void>) {
    work(game).catch((thrown: unknown) => (failed = { game, problem: Problem.from(thrown) }));
  }

  async function open(game: Shelved) {
    await onopen(game);
    onclose();
  }

  async function remove(game: Shelved) {
    await shelf.delete(game);
    games = await shelf.games();
    advice.focus({ preventScroll: true });
    announce("The game is deleted.");
  }
</script>

<Dialog title="Kept games" {onclose}>
  <p bind:this={advice} class={["small", shelf.isFull ? "bad" : "muted"]} tabindex="-1">
    {#if shelf.isFull}
      Storage is full or blocked. Delete a game to make room{ondownload &&
        ", or download those that you want to keep"}.
    {:else if games?.length === 0}
      No game is kept in this browser.
    {:else}
      This browser keeps each game until you delete it.
    {/if}
  </p>
  <ul class="bare">
    {#each games ?? [] as game (game)}
      <li class="stack">
        <div>
          <strong>{game.summary || "An earlier game"}</strong>
          <p class="small muted">{settings(game.flags)}</p>
          <p class="small muted">
            {#if shelf.isCurrent(game)}On screen now
            {:else if game.played > 0}Played {TIME.format(game.played)}{/if}
          </p>
        </div>
        <div class="row small">
          {#if game === doomed}
            <button
              class="button"
              {@attach (button) => button.focus()}
              onclick={() => (doomed = undefined)}
            >
              Keep it
            </button>
            <button class="button bad" onclick={() => attempt(game, remove)}>Delete it</button>
          {:else}
            <button class="button" onclick={() => attempt(game, open)}>Open</button>
            {#if ondownload}
              <button class="button" onclick={() => ondownload(game)}>Download</button>
            {/if}
            <button class="button quiet delete" onclick={() => (doomed = game)}>Delete</button>
          {/if}
        </div>
        <Notice problem={failed?.game === game ? failed.problem : undefined} />
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  p {
    outline: none;
  }

  li {
    --gap: 0.4rem;

    padding-block: 0.7rem;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  /* It is far from the button that confirms it, so that a double tap deletes nothing. */
  .delete {
    margin-left: auto;
  }

  .button.bad {
    border-color: var(--bad);
    color: var(--bad);
  }
</style>
