<!-- @component The player's end of the table: the numbers, the come, the field and the lines. -->
<script lang="ts" module>
  const BOXED = ["place", "buy", "lay", "come", "come odds", "dont come", "dont come odds"];
  const LINES = ["pass", "pass odds", "dont pass", "dont pass odds", "come", "dont come", "field"];

  /** Returns the bets that have a spot here, on a table with these `numbers`. */
  export function lineBets(numbers: number[]): string[] {
    return [
      ...LINES,
      "big 6",
      "big 8",
      ...BOXED.flatMap((kind) => numbers.map((number) => `${kind} ${number}`)),
    ];
  }
</script>

<script lang="ts">
  import { getFelt } from "./context";
  import NumberBox from "./NumberBox.svelte";
  import Puck from "./Puck.svelte";
  import Spot from "./Spot.svelte";

  const { numbers, point }: { numbers: number[]; point: number | null } = $props();
  const felt = getFelt();
</script>

<div class={["lines", { many: numbers.length > 6 }]}>
  <!-- The pass line runs round the end of the table. This arm is the same spot as the one below. -->
  <div
    class={["arm", { played: felt.isPlayed }]}
    aria-hidden="true"
    onclick={() => felt.handle("pass", "add_chip")}
  >
    <span>Pass line</span>
  </div>

  <div class="numbers">
    {#each numbers as number (number)}<NumberBox {number} isPoint={number === point} />{/each}
  </div>

  <div class="band come">
    {#if point === null}<div class="puck"><Puck on={false} /></div>{/if}
    {#if felt.offers("dont come")}
      <div class="side"><Spot bet="dont come">Don’t come<br />bar</Spot></div>
    {/if}
    <Spot bet="come" chipsAt={84}><b>Come</b></Spot>
  </div>

  <div class="band field">
    {#if felt.offers("big 6") || felt.offers("big 8")}
      <div class="side big">
        <Spot bet="big 6">Big<b>6</b></Spot>
        <Spot bet="big 8">Big<b>8</b></Spot>
      </div>
    {/if}
    <Spot bet="field" chipsAt={86}>
      <span class="totals"><i>2</i>3 · 4 · 9 · 10 · 11<i>12</i></span>
      <b>Field</b>
      <small>{felt.pays("field")}</small>
    </Spot>
  </div>

  {#if felt.offers("dont pass")}
    <div class="band dont">
      <Spot bet="dont pass" chipsAt={88}><b>Don’t pass bar</b></Spot>
      <div class="side odds"><Spot bet="dont pass odds">Lay odds</Spot></div>
    </div>
  {/if}

  <div class="band pass">
    <Spot bet="pass" chipsAt={88}><b>Pass line</b></Spot>
    <div class="side odds"><Spot bet="pass odds">Odds</Spot></div>
  </div>
</div>

<style>
  .lines {
    --side: 25%;

    position: relative;
    display: flex;
    flex-direction: column;
  }

  .numbers {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
  }

  .many .numbers {
    grid-template-columns: repeat(5, 1fr);
  }

  .band {
    position: relative;
    display: flex;
    flex: 1 0 auto;
    min-height: var(--row);
    text-transform: uppercase;
  }

  .side {
    display: flex;
    flex: 0 0 var(--side);
    font: 700 calc(var(--small-print) * 1.1) var(--text);
    letter-spacing: 0.06em;
  }

  b {
    font: 600 calc(var(--numeral) * 0.72) / 1.1 var(--display);
    letter-spacing: 0.1em;
  }

  .puck {
    position: absolute;
    z-index: 3;
    top: 50%;
    left: var(--side);
    translate: 25% -55%;
  }

  .come b {
    color: var(--red-print);
    font-size: calc(var(--numeral) * 1.05);
  }

  .big b {
    color: var(--red-print);
    letter-spacing: 0;
  }

  .field {
    min-height: calc(var(--row) * 1.4);
  }

  .field b,
  .totals {
    color: var(--brass);
  }

  .totals {
    display: flex;
    align-items: center;
    gap: 0.6em;
    font: 600 calc(var(--numeral) * 0.55) var(--display);
    white-space: nowrap;
  }

  .totals i {
    display: grid;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border: 1.5px solid;
    border-radius: 50%;
    font-style: normal;
  }

  small {
    color: var(--on-felt-muted);
    font: 400 var(--small-print) / 1.5 var(--text);
    text-transform: none;
  }

  .dont {
    min-height: calc(var(--row) * 0.8);
  }

  .dont b {
    font-size: calc(var(--numeral) * 0.52);
  }

  .pass {
    min-height: max(2.75rem, var(--row));
    background: rgb(255 255 255 / 6%);
  }

  .arm {
    display: none;
  }

  @container felt (min-width: 46rem) {
    .lines {
      --side: calc(100% / 6);
      --arm: calc(var(--row) * 0.95);

      padding-left: var(--arm);
    }

    .many .numbers {
      --numeral: 3cqw;

      grid-template-columns: repeat(10, 1fr);
    }

    .arm {
      position: absolute;
      inset: 0 auto 0 0;
      display: grid;
      place-items: center;
      width: var(--arm);
      border-radius: 0 0 0 var(--arm);
      background: rgb(255 255 255 / 6%);
      box-shadow:
        -1px 1px 0 0.5px var(--print),
        0 -1.5px 0 var(--print);
      font: 600 calc(var(--numeral) * 0.72) var(--display);
      letter-spacing: 0.1em;
      text-transform: uppercase;
      user-select: none;
      writing-mode: vertical-rl;
    }

    .arm.played {
      cursor: pointer;
    }

    .pass > :global(.spot) {
      --lines: 0 1.5px 0 var(--print);
    }
  }
</style>
