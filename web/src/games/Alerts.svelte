<!-- @component What has gone wrong with a game or its keeping. It stays in view as the page scrolls. -->
<script lang="ts">
  import Notice from "../components/Notice.svelte";
  import { Problem } from "../engine/problem";
  import type { Shelf } from "./shelf.svelte";

  interface Props {
    problem: Problem | undefined;
    shelf: Shelf;
    /** The words on the button for `onmanage`. */
    manage?: string;
    /** Shows the kept games, to download or delete some. */
    onmanage: () => void;
  }

  const { problem, shelf, manage = "Your games", onmanage }: Props = $props();

  const FULL = new Problem("storage is full or blocked, so a reload would lose your play");
</script>

{#if problem ?? shelf.isFull}
  <div class="alerts stack small">
    <Notice {problem} />
    {#if shelf.isFull}
      <div class="full">
        <Notice problem={FULL} />
        <button class="button" onclick={onmanage}>{manage}</button>
      </div>
    {/if}
  </div>
{/if}

<style>
  .alerts {
    --gap: 0.4rem;

    position: sticky;
    z-index: 6;
    top: 0.4rem;
    max-width: 44rem;
    width: calc(100% - 0.8rem);
    margin: 0.4rem auto 0;
  }

  .full {
    display: grid;
    align-items: center;
  }

  .full > :global(*) {
    grid-area: 1 / 1;
  }

  .full :global(.notice) {
    flex-wrap: nowrap;
    padding: 0.5rem 7.5rem 0.5rem 0.6rem;
  }

  button {
    justify-self: end;
    margin-right: 0.5rem;
  }

  /* The focus must not scroll to a place under it. */
  :global(html):has(.alerts) {
    scroll-padding-top: 6rem;
  }
</style>
