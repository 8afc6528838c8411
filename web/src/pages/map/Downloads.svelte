<!-- @component The map as files. -->
<script lang="ts">
  import { onDestroy } from "svelte";

  import { announce } from "../../browser/announcer.svelte";
  import { download, downloadTogether } from "../../browser/files";
  import Icon from "../../components/Icon.svelte";
  import Notice from "../../components/Notice.svelte";
  import Progress from "../../components/Progress.svelte";
  import { Latest } from "../../engine/latest.svelte";
  import { ask } from "../../engine/pool";
  import { without } from "../../games/address";
  import { type Download, flagsFor, FOR_THE_TABLE, OTHERS } from "./formats";
  import { mapFlags, plan } from "./settings";

  const { title }: { title: string } = $props();

  const work = new Latest<string | null>();
  const stem = $derived(
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "dungeon",
  );

  function save({ ending, view, flags: own = [] }: Download) {
    const flags = [...flagsFor(ending, view ? without(mapFlags(), "view") : mapFlags()), ...own];
    if (view) flags.push(["view", view]);
    const name = stem + ending;
    work.run(async (run) => {
      const query = { flags: [...flags, ["output", name]] satisfies typeof flags };
      const { files, aside } = await ask("press.run", { command: "dungeon export", query }, run);
      const [first] = files;
      if (first && files.length === 1) download(first.name, first.bytes);
      else
        downloadTogether(
          `${name}.zip`,
          Object.fromEntries(files.map((file) => [file.name, file.bytes])),
        );
      announce(`Downloaded ${name}`);
      return aside;
    });
  }

  onDestroy(() => work.cancel());
</script>

{#snippet button(format: Download)}
  <button class="button" onclick={() => save(format)}>
    <Icon name="download" /><span>{format.label} <small class="muted">{format.note}</small></span>
  </button>
{/snippet}

<section class="card stack" style:--gap="0.5rem" aria-label="Downloads">
  <h2 class="eyebrow">Take it to the table</h2>
  {#each FOR_THE_TABLE as format (format.ending)}{@render button(format)}{/each}
  <details>
    <summary>Other formats</summary>
    <div class="stack" style:--gap="0.4rem">
      {#each OTHERS.filter(({ needsPlan }) => !needsPlan || plan() !== "none") as format (format.ending)}{@render button(
          format,
        )}{/each}
    </div>
  </details>
  {#if work.busy}<Progress
      label="Drawing"
      share={work.progress}
      oncancel={() => work.cancel()}
    />{/if}
  <Notice problem={work.problem} />
  {#if work.value && !work.stale}<p class="small" role="status">{work.value}</p>{/if}
</section>

<style>
  .button {
    justify-content: start;
    border-radius: var(--radius-small);
    text-align: left;
  }
  small {
    margin-left: 0.3rem;
    font-weight: 400;
  }
  details > div {
    margin-top: 0.5rem;
  }
</style>
