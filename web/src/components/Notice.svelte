<!-- @component A problem and its way out, shown where it arose. It shows nothing without one. -->
<script lang="ts">
  import type { Problem } from "../engine/problem";
  import Icon from "./Icon.svelte";
  import Prose from "./Prose.svelte";

  interface Props {
    problem: Problem | undefined;
    onretry?: (() => void) | undefined;
  }

  const { problem, onretry }: Props = $props();
  const position = $derived(problem?.failure?.position);
</script>

{#if problem}
  <div class="notice whole-row" role="alert">
    <span class="bad"><Icon name="alert" /></span>
    <div>
      <p class="message">
        {#if position}Line {position.line}:
        {/if}<Prose text={problem.message} />
      </p>

      {#if problem.hint}<p class="small hint"><Prose text={problem.hint} /></p>{/if}
    </div>
    {#if onretry}<button class="button" onclick={onretry}>Try again</button>{/if}
  </div>
{/if}

<style>
  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.6rem;
    padding: 0.7rem 0.9rem;
    border: 1px solid var(--bad);
    border-radius: var(--radius-small);
    background: var(--bad-soft);
    color: var(--ink);
    overflow-wrap: anywhere;
  }

  span {
    padding-top: 0.2rem;
    line-height: 1;
  }

  .notice > div {
    flex: 1 1 12rem;
  }

  .message {
    font-weight: 700;
  }

  .message::first-letter,
  .hint::first-letter {
    text-transform: uppercase;
  }
</style>
