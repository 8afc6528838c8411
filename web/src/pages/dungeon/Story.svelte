<!-- @component What has just happened and what is here, or the question that a shot or a flag asks. -->
<script lang="ts">
  import type { AdventureView } from "$engine/types";

  import type { Hands } from "./hands.svelte";

  const { view, hands }: { view: AdventureView; hands: Hands } = $props();
  const { known, news } = $derived(view);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section
  aria-label="What happened"
  tabindex="0"
  data-story
  {@attach (story) => {
    if (view.save) story.scrollTop = 0;
  }}
>
  {#if hands.holding === "flag"}
    <p>Touch the place that you think is a pit, or its direction.</p>
  {:else if hands.holding === "bow"}
    <p>
      {hands.aimed
        ? `How many caves ${hands.aimed}? Tunnels do not count.`
        : "Touch a place to aim at, or its direction."}
    </p>
    <div class="distances" role="group" aria-label="Distance in caves">
      {#each { length: known.longest_shot }, index (index)}
        <button class="button" disabled={!hands.aimed} onclick={() => hands.shoot(index + 1)}>
          {index + 1}
        </button>
      {/each}
    </div>
  {:else}
    {#each known.lesson ? news : [...news, ...known.surroundings] as { tone, text }, index (index)}
      <span class={tone}>{text}&nbsp;</span>
    {/each}
    {#if known.lesson}
      <span class="guide" data-guide>{known.lesson[1].join(" ")}</span>
    {:else}
      <span class="where">{known.whereabouts}</span>
    {/if}
  {/if}
</section>

<style>
  section {
    overflow-y: auto;
    height: 6.3rem;
    padding: 0.35rem 0.6rem;
    border-top: 1px solid #4a3a26;
    background: #120d08;
    font-size: 0.85rem;
    line-height: 1.25;
    outline-offset: -3px;
    overflow-wrap: anywhere;
    scrollbar-color: #a08c68 transparent;
  }

  .good,
  .bad {
    font-weight: 700;
  }

  .where {
    color: #c2b08c;
  }

  .guide {
    color: #ffd36b;
  }

  .distances {
    display: flex;
    gap: 0.25rem;
    max-width: 24rem;
    margin-top: 0.4rem;
  }

  .button {
    flex: 1;
    min-width: 0;
    padding: 0;
    border-radius: var(--radius-small);
  }

  @media (min-width: 70rem) {
    section {
      padding: 0.5rem 1.2rem;
      font-size: 1.05rem;
    }
  }
</style>
