<!-- @component One side bet of a table, with its edge shown as its rule is typed. -->
<script lang="ts">
  import type { SideBetForm, SideBetPrice } from "$engine/types";

  import { Latest } from "../../engine/latest.svelte";
  import { ask } from "../../engine/pool";
  import Field from "../Field.svelte";
  import Outcomes from "./Outcomes.svelte";

  interface Props {
    bet: SideBetForm;
    timesTaken: string[];
    crapless: boolean;
    onchange: (bet: SideBetForm) => void;
    onremove: () => void;
  }

  const { bet, timesTaken, crapless, onchange, onremove }: Props = $props();

  const price = Latest.following<SideBetPrice>((run) =>
    ask("rules.side_bet", [{ ...bet }, crapless], run),
  );
</script>

<fieldset class="stack" style:--gap="0.6rem" aria-label="The side bet {bet.name}">
  <div class="fields">
    <Field label="Name" value={bet.name} oninput={(name) => onchange({ ...bet, name })} />
    <label class="choice">
      <strong class="small">Taken</strong>
      <select bind:value={() => bet.taken, (taken) => onchange({ ...bet, taken })}>
        {#each timesTaken as time (time)}<option>{time}</option>{/each}
      </select>
    </label>
  </div>
  <label class="choice">
    <strong class="small">Rule, run after each roll</strong>
    <textarea
      rows={Math.min(12, bet.rule.split("\n").length + 1)}
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      aria-invalid={Boolean(price.problem)}
      bind:value={() => bet.rule, (rule) => onchange({ ...bet, rule })}></textarea>
  </label>
  <div class="row spread">
    <p role="status" aria-busy={price.busy} class={{ muted: price.stale }}>
      {#if price.problem}
        <span class="bad">{price.problem.message}</span>
        <span class="small muted">{price.problem.failure?.hint ?? ""}</span>
      {:else if price.value}
        <strong>House edge {price.value.edge}</strong>
        {#if price.value.fraction.length < 16}= {price.value.fraction}{/if}
      {/if}
    </p>
    <button class="button quiet" onclick={onremove}>Remove</button>
  </div>
  {#if price.value && !price.problem}<Outcomes outcomes={price.value.outcomes} />{/if}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  textarea {
    width: 100%;
    font-family: var(--code);
    letter-spacing: -0.06em;
  }
</style>
