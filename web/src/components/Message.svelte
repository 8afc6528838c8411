<!-- @component The words of a problem, and its way out. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLAttributes } from "svelte/elements";

  import type { Problem } from "../engine/problem";
  import Icon from "./Icon.svelte";
  import Prose from "./Prose.svelte";

  interface Props extends HTMLAttributes<HTMLElement> {
    problem: Problem;
    /** Buttons. */
    children?: Snippet;
  }

  const { problem, children, ...rest }: Props = $props();
  const place = $derived.by(() => {
    const { line, name } = problem.failure?.position ?? {};
    return line === undefined ? "" : `Line ${line}${name ? ` of ${name}` : ""}: `;
  });
</script>

<div class="notice whole-row" role="alert" {...rest}>
  <span class="bad"><Icon name="alert" /></span>
  <div>
    <p class="message">{place}<Prose text={problem.message} /></p>
    {#if problem.hint}<p class="small hint"><Prose text={problem.hint} /></p>{/if}
  </div>
  {@render children?.()}
</div>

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
