<!-- @component The terms of a session: the usual few in view, and every other flag a step away. -->
<script lang="ts">
  import type { FlagSpec } from "$engine/types";

  import { address } from "../../browser/address.svelte";
  import { HOUSE_FLAGS } from "../../components/house/house";
  import HouseRules from "../../components/house/HouseRules.svelte";
  import Setting from "./Setting.svelte";

  /** The flags that are always in view. */
  const USUAL = ["bankroll", "minimum", "hours", "shooters", "stop-win", "stop-loss"];
  /** The flags behind each heading. The last also takes any flag that is not named here. */
  const FOLDED: Record<string, string[]> = {
    "Plan a trip": ["survive", "pace", "rolls"],
    "Try many values, and rank them": ["sweep", "rank-by", "set"],
    "Load the dice": ["sevens", "faces"],
    "How it is worked out": ["method", "sessions", "seed"],
  };
  const PLACED = ["strategy", ...HOUSE_FLAGS, ...USUAL, ...Object.values(FOLDED).flat()];

  const { offers }: { offers: FlagSpec[] } = $props();

  function named(names: string[]): FlagSpec[] {
    return names.flatMap((name) => offers.find((offer) => offer.name === name) ?? []);
  }

  const unplaced = $derived(offers.filter(({ name }) => !PLACED.includes(name)));
  /** A heading opens if the link that was followed has a flag of it. */
  const given = address.flags.map(([name]) => name);
</script>

<section class="card stack" style:--gap="0.75rem">
  <h2>The session</h2>
  <div class="fields usual">
    {#each named(USUAL) as offer (offer.name)}<Setting {offer} isUsual />{/each}
  </div>
  <HouseRules />
  <div>
    {#each Object.entries(FOLDED) as [heading, names], place (heading)}
      {const isLast = $derived(place === Object.keys(FOLDED).length - 1)}
      <details open={names.some((name) => given.includes(name))}>
        <summary>{heading}</summary>
        <div class="stack">
          {#each [...named(names), ...(isLast ? unplaced : [])] as offer (offer.name)}
            <Setting {offer} />
          {/each}
        </div>
      </details>
    {/each}
  </div>
</section>

<style>
  .usual {
    grid-template-columns: repeat(3, 1fr);
  }

  details > div {
    --gap: 0.75rem;

    padding-block: 0.25rem 1rem;
  }
</style>
