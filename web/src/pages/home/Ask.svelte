<!-- @component The question that most people come with, and the way to its answer. -->
<script lang="ts">
  import { type Changes, link } from "../../browser/address.svelte";
  import { wayTo } from "../../browser/following.svelte";
  import Question from "../advise/Question.svelte";

  let given = $state<Changes>(
    Object.fromEntries(new URLSearchParams(wayTo("advise").replace(/^[^?]*/, ""))),
  );

  const flags = $derived(
    Object.entries<Changes[string]>({ aim: "safety", ...given }).flatMap(
      ([name, value]): [string, string][] => (value ? [[name, String(value)]] : []),
    ),
  );
</script>

<section class="card stack" style:--gap="0.75rem">
  <h2>What should I play?</h2>
  <Question
    value={(name) => given[name]?.toString()}
    onchange={(changes) => (given = { ...given, ...changes })}
  />
  <div class="row"><a class="button primary large" href={link("advise", flags)}>Tell me</a></div>
</section>

<style>
  section {
    color: var(--ink);
  }

  /* On a wide screen the example stands beside the pitch, and this goes below both. */
  @media (min-width: 60rem) {
    section {
      order: 1;
      grid-column: 1 / -1;
    }
  }
</style>
