<!-- @component Whether the dice show any bias: the verdict, the counts and the tests. -->
<script lang="ts">
  import type { Audited } from "$engine/types";

  import Prose from "../../components/Prose.svelte";
  import Counts from "./Counts.svelte";
  import Downloads from "./Downloads.svelte";

  const { audited }: { audited: Audited } = $props();
  const { findings, json, svg } = $derived(audited);
</script>

<section class="stack">
  <div class={["verdict stack", `is-${findings.tone}`]}>
    <h2 class={findings.tone}>{findings.headline}</h2>
    <p>{findings.reason}</p>
    <p class="small source"><Prose text={findings.source} /></p>
  </div>

  <div class="panels">
    {#each findings.panels as panel (panel.title)}<Counts {panel} />{/each}
    <div class="card stack" style:--gap="0.5rem">
      <h3>The tests</h3>
      <table class="small">
        <thead class="eyebrow">
          <tr><th scope="col">Question</th><th scope="col">p</th><th scope="col">Result</th></tr>
        </thead>
        <tbody>
          {#each findings.tests as { name, question, p, answer, tone } (name)}
            <tr>
              <td><strong>{name}:</strong> {question}</td>
              {#if p}
                <td class="short">{p}</td>
                <td class="short"><strong class={tone}>{answer}</strong></td>
              {:else}
                <td class="muted" colspan="2">{answer}</td>
              {/if}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  </div>

  <div class="card stack" style:--gap="0.6rem">
    {#each findings.notes as note (note)}<p>{note}</p>{/each}
    <Downloads name="audit" {svg} files={{ json: () => Promise.resolve(json) }} />
  </div>
</section>

<style>
  .verdict {
    --gap: 0.35rem;
    padding: 1.1rem clamp(1rem, 3vw, 1.75rem);
    border-radius: var(--radius);
    background: var(--warn-soft);
  }

  .is-good {
    background: var(--good-soft);
  }

  .is-bad {
    background: var(--bad-soft);
  }

  h2 {
    font-size: clamp(1.5rem, 1.2rem + 1.2vw, 2.1rem);
  }

  .source {
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  .panels {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem;
  }

  .panels > :global(*) {
    flex: 1 1 24rem;
  }

  .short {
    white-space: nowrap;
  }

  tbody tr:last-child td {
    border: 0;
  }
</style>
