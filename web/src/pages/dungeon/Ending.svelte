<!-- @component How a game ended, its line to share, and the ways to go on. -->
<script lang="ts">
  import { onMount } from "svelte";

  import type { Closing } from "$engine/types";

  import { announce } from "../../browser/announcer.svelte";

  interface Props {
    verdict: Closing;
    /** Whether this attempt at a daily puzzle is the one that counts. */
    isFirst: boolean;
    /** The words on the button for `onnext`. */
    sequel: string;
    onnext: () => void;
    onagain: () => void;
  }

  const { verdict, isFirst, sequel, onnext, onagain }: Props = $props();

  /** The ending takes the place of the controls, so a second tap that was meant for them must pass. */
  const SETTLING_MS = 600;

  let isSettled = $state(false);
  let isCopied = $state(false);
  let line = $state<HTMLElement>();

  onMount(() => {
    const timer = setTimeout(() => (isSettled = true), SETTLING_MS);
    return () => clearTimeout(timer);
  });

  async function copy(text: string) {
    try {
      await navigator.clipboard.writeText(text);
      isCopied = true;
      announce("The result is copied.");
    } catch {
      if (line) getSelection()?.selectAllChildren(line);
      announce("The browser would not copy the result, so it is selected.");
    }
  }
</script>

<section class="card stack" aria-label="The end">
  <h2
    class={verdict.won ? "good" : "bad"}
    tabindex="-1"
    {@attach (heading) => heading.focus({ preventScroll: true })}
  >
    {verdict.words}
  </h2>
  {#if verdict.hindsight}<p class="small">{verdict.hindsight}</p>{/if}
  <p class="small">
    {#each verdict.tally as [label, figure] (label)}{label}: <strong>{figure}</strong>.&#32;{/each}
  </p>
  {#if verdict.share && isFirst}
    {const share = $derived(verdict.share)}
    <div class="share">
      <p class="small" bind:this={line}>{share}</p>
      <button class="button" onclick={() => copy(share)}>{isCopied ? "Copied" : "Copy"}</button>
    </div>
  {/if}
  <div class="row">
    <button class="button primary" disabled={!isSettled} onclick={onnext}>{sequel}</button>
    <button class="button" disabled={!isSettled} onclick={onagain}>Same again</button>
  </div>
</section>

<style>
  section {
    --gap: 0.4rem;

    margin-top: 0.35rem;
    padding: 0.6rem 0.75rem;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 1.2rem;
    outline: none;
  }

  .share {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    padding: 0.25rem 0.25rem 0.25rem 0.5rem;
    border-radius: var(--radius-small);
    background: var(--sunken);
  }

  .share .button {
    flex: none;
  }
</style>
