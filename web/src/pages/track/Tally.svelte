<!-- @component How often each total has come, with a mark at what fair dice would give. -->
<script lang="ts">
  import type { TotalCount } from "$engine/types";

  const { counts, caption }: { counts: TotalCount[]; caption: string } = $props();
  const highest = $derived(Math.max(1, ...counts.flatMap((it) => [it.seen, it.expected])));
</script>

<figure>
  <figcaption class="small muted" data-tally>{caption}</figcaption>
  <dl>
    {#each counts as { total, seen, expected } (total)}
      <div
        style:--seen="{(100 * seen) / highest}%"
        style:--expected="{(100 * expected) / highest}%"
      >
        <dt class="muted">{total}</dt>
        <dd>{seen}</dd>
      </div>
    {/each}
  </dl>
</figure>

<style>
  dl {
    display: flex;
    gap: 3px;
    margin: 0;
    font-size: 0.8rem;
    text-align: center;
  }

  div {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
  }

  dd {
    margin: 0;
    font-weight: 700;
    line-height: 1.2;
  }

  dd::after {
    display: block;
    height: clamp(1.6rem, 100dvh - 40rem, 7rem);
    content: "";
    background:
      linear-gradient(var(--line-strong) 0 0) 0 calc(100% - var(--expected)) / 100% 1px no-repeat,
      linear-gradient(
        to top,
        color-mix(in srgb, var(--series-0) 30%, var(--page)) var(--seen),
        transparent 0
      );
  }
</style>
