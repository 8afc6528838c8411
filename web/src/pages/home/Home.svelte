<!-- @component What this is, in a sentence and a picture, and a way into each of the other pages. -->
<script lang="ts">
  import type { FullAnalysis } from "$engine/types";

  import { type Flags, link } from "../../browser/address.svelte";
  import { wayTo } from "../../browser/following.svelte";
  import Die from "../../components/Die.svelte";
  import Notice from "../../components/Notice.svelte";
  import { Latest } from "../../engine/latest.svelte";
  import Results from "../analyze/Results.svelte";
  import { solve } from "../analyze/solve";
  import Art from "./Art.svelte";
  import Ask from "./Ask.svelte";

  const EXAMPLE: Flags = [
    ["strategy", "martingale"],
    ["bankroll", "300"],
  ];

  /** Each door is a page's path, its heading and a line about it. */
  const WINGS: Record<string, [string, string, string][]> = {
    "At the craps table": [
      [
        "analyze",
        "Test a system",
        "Pick one, build one with chips or write your own, and see every way it can end.",
      ],
      [
        "trip",
        "Plan a trip",
        "What a few days will cost, with a daily limit, comps, coupons and tips.",
      ],
      [
        "casino",
        "Play at the casino",
        "A full table with every bet, on fair dice. Or sit back and watch a system play.",
      ],
      [
        "craps",
        "Shoot the classic game",
        "Two dice and no money. Then play millions of games and count the streaks.",
      ],
      ["odds", "Know the odds", "What every bet pays and what it costs, under any house rules."],
      [
        "optimize",
        "Find the best play",
        "The bets that give you the best chance of reaching a goal.",
      ],
      [
        "track",
        "Track a real night",
        "One tap for each roll, with no signal. See where a system would stand.",
      ],
      [
        "log",
        "Check real dice",
        "Run a system over rolls that you recorded, and test whether they were fair.",
      ],
    ],
    "In the dungeon": [
      [
        "dungeon",
        "Crawl the caves",
        "Gather gems, sniff out the monsters and find the daylight. There is always a way to win.",
      ],
      [
        "map",
        "Make Friday's map",
        "Turn any word into a dungeon, with a key, a handout and a scene for your tabletop.",
      ],
    ],
  };

  const example = Latest.following<FullAnalysis>((run) => solve({ flags: EXAMPLE }, false, run));
</script>

<section class="baize">
  <div class="page hero">
    <div class="stack pitch">
      <h1>What does your craps system <em>really</em> do?</h1>
      <p>
        Tumbledown counts every way the dice can fall, and gives you the exact chance that you walk
        away ahead or run out of money. The same fair dice run a casino table, a cave crawl and a
        dungeon map maker.
      </p>
      <div class="row">
        <a class="button brass large" href={wayTo("analyze")}>Test a system</a>
        <a class="button large outline" href={wayTo("map")}>Make a map</a>
      </div>
    </div>

    <Ask />

    <div class="example" aria-busy={example.busy}>
      <div class="dice" aria-hidden="true">
        <span><Die face={4} /></span><span><Die face={3} /></span>
      </div>
      {#if example.value}
        <Results view={example.value.view} title="Double after every loss, with $300" />
        <p class="small">
          Many small wins pay for a few large losses.
          <a href={link("analyze", EXAMPLE)}>Change it and see.</a>
        </p>
      {:else}
        <div class="card room"><Notice problem={example.problem} /></div>
      {/if}
    </div>
  </div>
</section>

<div class="page stack" style:--gap="2.5rem">
  {#each Object.entries(WINGS) as [wing, doors] (wing)}
    <section class="stack" style:--gap="1rem">
      <h2>{wing}</h2>
      <div class="doors">
        {#each doors as [path, heading, line] (path)}
          <a class="card door" href={wayTo(path)}>
            <Art {path} />
            <div>
              <h3>{heading}</h3>
              <p class="muted">{line}</p>
            </div>
          </a>
        {/each}
      </div>
    </section>
  {/each}
</div>

<style>
  .hero {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr));
    align-items: center;
    gap: 3rem 4rem;
    padding-block: clamp(2rem, 5vw, 4.5rem);
  }

  .pitch {
    --gap: 1.25rem;
  }

  h1 {
    font-size: clamp(2.2rem, 1.3rem + 3.4vw, 4.2rem);
    line-height: 1.05;
  }

  em {
    color: var(--brass);
    font-style: normal;
  }

  .pitch p {
    max-width: 34rem;
    color: var(--on-felt-muted);
    font-size: clamp(1.05rem, 1rem + 0.3vw, 1.2rem);
  }

  .outline {
    border-color: var(--on-felt-muted);
    background: none;
    color: inherit;
  }

  .outline:hover {
    background: rgb(255 255 255 / 10%);
  }

  .example {
    position: relative;
  }

  .example > :global(.card) {
    color: var(--ink);
    box-shadow: var(--shadow-high);
  }

  .room {
    min-height: 25rem;
  }

  .example > p {
    margin-top: 0.75rem;
    color: var(--on-felt-muted);
    text-align: center;
  }

  .example a {
    color: var(--brass);
  }

  .dice {
    position: absolute;
    z-index: 1;
    top: -2.1rem;
    right: 1rem;
    display: flex;
    gap: 0.6rem;
    font-size: clamp(2.5rem, 4vw, 3.2rem);
    filter: drop-shadow(0 4px 5px rgb(0 0 0 / 40%));
  }

  .dice span {
    display: flex;
    animation: tumble 900ms cubic-bezier(0.2, 0.8, 0.3, 1);
    rotate: -14deg;
  }

  .dice span + span {
    animation-duration: 1150ms;
    rotate: 19deg;
  }

  h2 {
    font-size: 1.6rem;
  }

  .doors {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: 1rem;
  }

  .door {
    display: flex;
    align-items: center;
    gap: 1rem;
    padding: 0.85rem;
    color: inherit;
    line-height: 1.4;
    text-decoration: none;
    transition: translate 150ms;
  }

  .door:hover {
    border-color: var(--accent);
    translate: 0 -2px;
  }

  h3 {
    margin-bottom: 0.15rem;
    font: 600 1.2rem/1.2 var(--display);
  }

  @keyframes tumble {
    from {
      rotate: -400deg;
      translate: -14rem -2rem;
    }
  }
</style>
