<!-- @component What is in a visited place and what was noticed there, round its centre. -->
<script lang="ts" module>
  import type { VisitedPlace } from "$engine/types";

  /** Returns how far the player and the things move down, to leave the top of a place to its clues. */
  export const drop = (place: VisitedPlace) => (place.smell || place.draught ? 19 : 0);
</script>

<script lang="ts">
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
    const size = !place.is_cave || isHere ? 23 : alone ? 42 - drop(place) / 2 : 35 - 2.5 * count;
    return place.things.map((thing, index) => {
      const angle = 2 * Math.PI * (index / count + (isHere ? 0.625 : 0.75));
      return {
        thing,
        size,
        x: ring * Math.sin(angle) - size / 2,
        y: drop(place) - ring * Math.cos(angle) * (drop(place) ? 0.3 : 1) - size / 2,
      };
    });
  });
  const clues = $derived([place.smell, place.draught && ("draught" as const)].filter((it) => !!it));
  const rise = $derived(isHere || place.things.length > 0 ? -15 : 0);
</script>

{#each slots as { thing, size, x, y } (thing)}
  <image href={symbols[thing]} {x} {y} width={size} height={size} data-thing={thing} />
{/each}
{#each clues as kind, index (kind)}
  <g
    transform="translate({(index - (clues.length - 1) / 2) * 35} {rise}) scale(1.5)"
    opacity={place.is_stale && kind !== "draught" ? 0.3 : 1}
    data-clue={kind}
  >
    <Warning {kind} />
  </g>
{/each}
