<!-- @component What is in a visited place and what was noticed there, round its centre. -->
<script lang="ts">
  import type { VisitedPlace } from "$engine/types";

  import Warning from "./Warning.svelte";

  interface Props {
    place: VisitedPlace;
    /** Whether the player stands in the middle. */
    isHere: boolean;
    symbols: Partial<Record<string, string>>;
  }

  const { place, isHere, symbols }: Props = $props();

  /** Sets the things in a ring, as large as the floor allows. */
  const slots = $derived.by(() => {
    const count = place.things.length;
    const alone = count === 1 && !isHere;
    const ring = alone ? 0 : isHere ? 25 : place.is_cave ? 14 + count : 9;
    const size = !place.is_cave ? 23 : alone ? 42 : isHere ? 23 : 35 - 2.5 * count;
    return place.things.map((thing, index) => {
      const angle = 2 * Math.PI * (index / count + (isHere ? 0.625 : 0.75));
      return {
        thing,
        size,
        x: ring * Math.sin(angle) - size / 2,
        y: -ring * Math.cos(angle) - size / 2,
      };
    });
  });
  const corner = $derived(place.is_cave ? 31 : 23);
</script>

{#each slots as { thing, size, x, y } (thing)}
  <image href={symbols[thing]} {x} {y} width={size} height={size} data-thing={thing} />
{/each}
{#if place.smell}<g transform="translate({-corner} {-corner})" opacity={place.is_stale ? 0.3 : 1}>
    <Warning kind={place.smell} />
  </g>{/if}
{#if place.draught}<g transform="translate({corner} {-corner})"><Warning kind="draught" /></g>{/if}
