<!-- @component The five systems that best suit a bankroll, a table and an aim. -->
<script lang="ts">
  import type { GivenAdvice } from "$engine/types";

  import { address, type Flags, link } from "../../browser/address.svelte";
  import { announce } from "../../browser/announcer.svelte";
  import { filesOf } from "../../browser/carried";
  import CopyLink from "../../components/CopyLink.svelte";
  import Download from "../../components/Download.svelte";
  import HouseRules from "../../components/house/HouseRules.svelte";
  import Work from "../../components/Work.svelte";
  import { Latest } from "../../engine/latest.svelte";
  import { ask } from "../../engine/pool";
  import Question, { USUAL_NIGHT } from "./Question.svelte";

  let leaders = $state("");

  const answer = Latest.following<GivenAdvice>(async (run) => {
    const hasEnd = ["hours", "rolls", "shooters"].some((name) => address.get(name));
    const flags = [...address.flags, ...(hasEnd ? [] : Object.entries(USUAL_NIGHT))];
    leaders = "";
    const advice = await ask(
      "advise.run",
      { flags },
      { ...run, onNews: (news) => (leaders = news) },
    );
    announce(advice.view.headline);
    return advice;
  });

  function analysis(settings: Flags): string {
    return link("analyze", [...settings, ...filesOf(settings)]);
  }

  /** Someone who has come with the question already asked wants the answer in view. */
  function reveal(place: HTMLElement) {
    if (location.hash.includes("aim=") && !address.isEdited) place.scrollIntoView();
  }
</script>

<div class="page stack">
  <h1>What should I play?</h1>

  <section class="card stack" style:--gap="0.75rem" aria-label="The question">
    <Question value={(name) => address.get(name)} onchange={(changes) => address.change(changes)} />
    <div class="row"><HouseRules /></div>
  </section>

  <div class="stack answer" {@attach reveal}>
    <Work of={answer} label="Trying every system" again="Ask again" />
    {#if answer.busy && leaders}<p role="status">Leading so far: {leaders}</p>{/if}

    {#if answer.value && !answer.problem}
      {const { view, json } = $derived(answer.value)}
      <div class={["stack", { stale: answer.stale }]} inert={answer.stale} aria-busy={answer.busy}>
        <section class="baize banner stack" style:--gap="0.5rem">
          <h2>{view.headline}</h2>
          {#each view.cautions as caution (caution)}<p>{caution}</p>{/each}
        </section>
        <p class="small muted">{view.terms}</p>
        <ol class="bare stack">
          {#each view.choices as choice, place (choice.label)}
            <li class="card stack" style:--gap="0.5rem">
              <h3>{place + 1}. {choice.label}</h3>
              <p class="muted">{choice.description}</p>
              <p><strong>Open with</strong> {choice.opening}.</p>
              <dl>
                {#each choice.headline as [name, figure] (name)}
                  <div>
                    <dt class="small muted">{name}</dt>
                    <dd>{figure}</dd>
                  </div>
                {/each}
              </dl>
              <p class="small">{choice.gives_up}</p>
              <div class="row">
                <a
                  class="button"
                  href={analysis(choice.settings)}
                  aria-label="Analyze {choice.label}"
                >
                  Analyze
                </a>
              </div>
            </li>
          {/each}
        </ol>
        <div class="row">
          <Download name="advice.json" make={() => json}>JSON</Download>
          <CopyLink />
        </div>
      </div>
    {/if}
  </div>
</div>

<style>
  .page {
    max-width: 52rem;
  }

  .answer {
    min-height: 80vh;
    align-content: start;
    scroll-margin-top: 4.5rem;
  }

  .banner {
    padding: 1.25rem clamp(1rem, 3vw, 1.75rem);
    border-radius: var(--radius);
  }

  h3 {
    font: 600 1.25rem var(--display);
    overflow-wrap: anywhere;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: 0.5rem;
    margin: 0;
  }

  dd {
    margin: 0;
    font-size: 1.15rem;
    font-weight: 600;
  }
</style>
