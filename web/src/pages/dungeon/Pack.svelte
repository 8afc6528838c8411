<!-- @component What the player carries and has still to face, and the button that leaves. -->
<script lang="ts">
  import type { ExplorerView } from "$engine/types";

  interface Props {
    known: ExplorerView;
    symbols: Partial<Record<string, string>>;
    onleave: () => void;
  }

  const { known, symbols, onleave }: Props = $props();
</script>

<div class="pack">
  <div>
    <ul class="bare" aria-label="What {known.name} carries">
      {#if known.gems_found}<li data-gems>{known.gems_found}</li>{/if}
      {#each known.carried as { thing, count } (thing)}
        <li data-carried={thing}><img src={symbols[thing]} alt={thing} />{count}</li>
      {/each}
      {#if !known.gems_found}<li class="moves">Moves <b data-moves>{known.moves}</b></li>{/if}
    </ul>
    {#if known.hazards_left}<p data-hazards>Left: {known.hazards_left}</p>{/if}
  </div>
  <!-- It is far from every other button, and always here, so that no second tap can land on it. -->
  <button
    class={["button", { brass: known.can_leave }]}
    aria-label="Leave the dungeon"
    disabled={!known.can_leave}
    onclick={onleave}
  >
    Leave
  </button>
</div>

<style>
  .pack {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 2.75rem;
    padding: 0 0.25rem 0 0.6rem;
    background: #f8f2e2;
    color: #2d2218;
    line-height: 1.2;
  }

  ul,
  li {
    display: flex;
    align-items: center;
    gap: 0.15rem;
    font-weight: 700;
  }

  ul {
    flex-wrap: wrap;
    gap: 0 0.6rem;
  }

  img {
    width: 1.15rem;
    height: 1.15rem;
  }

  .moves,
  p {
    font-size: 0.8rem;
    font-weight: 400;
  }

  .button {
    min-height: 2.25rem;
    padding-inline: 0.8rem;
  }
</style>
