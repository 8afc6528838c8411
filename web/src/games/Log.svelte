<!-- @component What has happened, the latest first. -->
<script lang="ts" module>
  import type { Line } from "$engine/types";

  /** All that one action brought about. */
  export interface Entry {
    title?: string;
    dice?: readonly number[] | null;
    lines: Line[];
  }

  const MOST_ENTRIES = 80;

  /** Returns `entries` with another at their head. */
  export function logged(entries: Entry[], entry: Entry): Entry[] {
    if (!entry.title && entry.lines.length === 0) return entries;
    return [entry, ...entries].slice(0, MOST_ENTRIES);
  }
</script>

<script lang="ts">
  import Die from "../components/Die.svelte";

  const { label, entries }: { label: string; entries: Entry[] } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<ol class="bare" aria-label={label} tabindex="0" data-scrolls>
  {#each entries as entry (entry)}
    <li>
      {#if entry.title}
        <p class="title">
          {#each entry.dice ?? [] as face, index (index)}<Die {face} />{/each}
          <span>{entry.title}</span>
        </p>
      {/if}
      {#each entry.lines as { tone, text }, index (index)}<p class={["line", tone]}>
          {text}
        </p>{/each}
    </li>
  {/each}
</ol>

<style>
  ol {
    overflow-y: auto;
    max-height: var(--log-height, 18rem);
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }

  li {
    padding-block: 0.35rem;
  }

  li + li {
    border-top: 1px solid var(--line);
    color: var(--muted);
  }

  .title {
    display: flex;
    align-items: center;
    gap: 0.2rem;
    font-weight: 700;
  }

  .title span:not(:first-child) {
    margin-left: 0.25rem;
  }

  .line::first-letter {
    text-transform: uppercase;
  }
</style>
