<!-- @component A table's own side bets: well-known ones to add with a tap, and new ones to write. -->
<script lang="ts">
  import type { HouseForm, SideBetForm } from "$engine/types";

  import SideBet from "./SideBet.svelte";

  interface Props {
    form: HouseForm;
    crapless: boolean;
    onchange: (bets: SideBetForm[]) => void;
  }

  const { form, crapless, onchange }: Props = $props();

  const bets = $derived(form.side_bets);
  const offered = $derived(
    form.well_known.filter(({ name }) => bets.every((bet) => bet.name !== name)),
  );
  /** The bet that was last removed, which one tap brings back. */
  let removed = $state.raw<SideBetForm>();

  function write() {
    const rule = "if low_die == high_die: pay 4\nlose";
    onchange([...bets, { name: `my bet ${bets.length + 1}`, taken: "always", rule }]);
  }

  function remove(place: number) {
    removed = bets[place];
    onchange(bets.toSpliced(place, 1));
  }

  function restore(bet: SideBetForm) {
    removed = undefined;
    onchange([...bets, bet]);
  }
</script>

<div class="stack" style:--gap="0.75rem">
  {#each bets as bet, place (place)}
    <SideBet
      {bet}
      {crapless}
      timesTaken={form.times_taken}
      onchange={(changed) => onchange(bets.with(place, changed))}
      onremove={() => remove(place)}
    />
  {/each}
  <div class="row" role="group" aria-label="Add a side bet">
    <button class="button" onclick={write}>Write one</button>
    {#if removed}
      {const bet = $derived(removed)}
      <button class="button" onclick={() => restore(bet)}>Put back {bet.name}</button>
    {/if}
    {#each offered as bet (bet.name)}
      <button class="button quiet" onclick={() => onchange([...bets, bet])}>+ {bet.name}</button>
    {/each}
  </div>
  <p class="small muted">
    The first <code>pay N</code> (N to 1) or <code>lose</code> settles the bet. A rule can read
    roll, low_die, high_die, point, point_on, point_made, seven_out and was_come_out, and count in a
    <code>var</code>.
  </p>
</div>
