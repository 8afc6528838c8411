<!-- @component The map as files. -->
<script lang="ts">
  import type { OfferedFormat } from "$engine/types";
  import { onDestroy } from "svelte";

  import { announce } from "../../browser/announcer.svelte";
  import { download, downloadTogether } from "../../browser/files";
  import Icon from "../../components/Icon.svelte";
  import Notice from "../../components/Notice.svelte";
  import Progress from "../../components/Progress.svelte";
  import { Latest } from "../../engine/latest.svelte";
  import { ask } from "../../engine/pool";
  import { without } from "../../games/address";
  import { asDownload, BARE_PNG, type Download, FOR_THE_TABLE } from "./formats";
  import { mapFlags } from "./settings";

  const { title, formats }: { title: string; formats: OfferedFormat[] } = $props();

  const work = new Latest<string>();
  let fonts = $state<FileList>();
  const stem = $derived(
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "dungeon",
  );

  function save({ ending, view, flags: own = [] }: Download) {
    const flags = [...(view ? without(mapFlags(), "view") : mapFlags()), ...own];
    if (view) flags.push(["view", view]);
    const name = stem + ending;
    const font = fonts?.[0];
    if (font) flags.push(["font", font.name]);
    flags.push(["output", name]);
    work.run(async (run) => {
      const idle = await ask("map.idleFlags", { flags }, run);
      const query = {
        flags: flags.filter(([flag]) => !idle.includes(flag)),
        files: font ? [{ name: font.name, bytes: new Uint8Array(await font.arrayBuffer()) }] : [],
      };
      const { files } = await ask("press.run", { command: "dungeon export", query }, run);
      const [first] = files;
      if (first && files.length === 1) download(first.name, first.bytes);
      else
        downloadTogether(
          `${name}.zip`,
          Object.fromEntries(files.map((file) => [file.name, file.bytes])),
        );
      announce(`Downloaded ${name}`);
      return name;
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
      {#each [...formats.map(asDownload), BARE_PNG] as format (format.ending)}
        {@render button(format)}
      {/each}
      <label class="small">
        A font for other scripts, in PDF and PNG
        <input type="file" accept=".ttf,.otf,.ttc,.otc" bind:files={fonts} />
      </label>
    </div>
  </details>
  {#if work.busy}<Progress
      label="Drawing"
      share={work.progress}
      oncancel={() => work.cancel()}
    />{/if}
  <Notice problem={work.problem} />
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
  input {
    max-width: 100%;
  }
  details > div {
    margin-top: 0.5rem;
  }
</style>
