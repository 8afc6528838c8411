<!-- @component The box of one number: lay and don't come above it, buy and come below. -->
<script lang="ts">
  import { getFelt } from "./context";
  import Puck from "./Puck.svelte";
  import Spot from "./Spot.svelte";

  const { number, isPoint }: { number: number; isPoint: boolean } = $props();
  const felt = getFelt();

  /** A casino spells these out, since dealers on both sides must read them. */
  const WORDS: Record<number, string> = { 6: "SIX", 9: "NINE" };
</script>

{#snippet strip(kind: string, travelled: string, tag: string)}
  {const flat = $derived(`${travelled} ${number}`)}
  <div class={["strip", kind]}>
    <Spot bet="{kind} {number}">{kind}</Spot>
    {#if felt.stack(flat) ?? felt.settlement(flat)}
      <div class="travelled"><Spot bet="{travelled} odds {number}" {flat}>{tag}</Spot></div>
    {/if}
  </div>
{/snippet}

<div class={["box", { point: isPoint }]}>
  {#if isPoint}<div class="puck"><Puck on /></div>{/if}
  {#if felt.offers(`lay ${number}`)}{@render strip("lay", "dont come", "DC")}{/if}
  <div class={["number", { word: number in WORDS }]}>
    <Spot bet="place {number}"><b>{WORDS[number] ?? number}</b><small>place</small></Spot>
  </div>
  {@render strip("buy", "come", "C")}
</div>

<style>
  .box {
    position: relative;
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: calc(var(--row) * 1.45 + 2 * var(--strip));
  }

  .point {
    background: rgb(255 255 255 / 9%);
  }

  .puck {
    position: absolute;
    z-index: 3;
    top: 0;
    left: 50%;
    translate: -50% -78%;
  }

  /* A travelled bet takes its room from the place bet, so that each is as wide as the box. */
  .strip {
    display: grid;
    grid-auto-rows: var(--strip);
    color: var(--on-felt-muted);
    font: 700 var(--small-print) var(--text);
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }

  .travelled {
    --chip: calc(var(--strip) * 0.92);

    display: flex;
    background: rgb(0 0 0 / 25%);
  }

  .buy .travelled {
    order: -1;
  }

  .box:has(.travelled) small {
    display: none;
  }

  .number {
    --chips-top: 74%;

    display: flex;
    flex: 1;
    min-height: var(--strip);
  }

  b {
    display: grid;
    place-items: center;
    height: 1.2em;
    color: var(--brass);
    font: 600 var(--numeral) / 1 var(--display);
  }

  .word b {
    height: calc(var(--numeral) * 1.2);
    font-size: calc(var(--numeral) * 0.62);
    rotate: -14deg;
  }

  small {
    padding-bottom: 0.6em;
    color: var(--on-felt-muted);
    font: 700 var(--small-print) / 1.6 var(--text);
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
</style>
