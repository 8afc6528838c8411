<!-- @component The map as files. -->
<script lang="ts">
  import type { NamedBytes, OfferedFormat, Query } from "$engine/types";

  import type { Flags } from "../../browser/address.svelte";
  import Download from "../../components/Download.svelte";
  import type { CallOptions } from "../../engine/engine";
  import { ask } from "../../engine/pool";
  import { asDownload, BARE_PNG, FOR_THE_TABLE, type MapFile, OF_A_PLAN } from "./formats";

  interface Props {
    title: string;
    formats: OfferedFormat[];
    /** Returns the request for the map on show. */
    query: () => Promise<Query>;
  }

  const { title, formats, query }: Props = $props();

  let fonts = $state<FileList>();
  const stem = $derived(
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "dungeon",
  );
  const isPlan = $derived(formats.some(({ extension }) => extension === "md"));
  const first = $derived([...FOR_THE_TABLE, ...(isPlan ? OF_A_PLAN : [])]);
  const others = $derived(
    [...formats.map(asDownload), BARE_PNG].filter(({ label }) =>
      first.every((file) => file.label !== label),
    ),
  );

  async function make(
    { ending, view, flags: own = [] }: MapFile,
    options: CallOptions,
  ): Promise<NamedBytes[]> {
    const [name, font] = [stem + ending, fonts?.[0]];
    const { flags: shown, files = [] } = await query();
    const flags: Flags = [
      ...shown.filter(([flag]) => !view || flag !== "view"),
      ...own,
      ["output", name],
    ];
    if (view) flags.push(["view", view]);
    if (font) {
      flags.push(["font", font.name]);
      files.push({ name: font.name, bytes: new Uint8Array(await font.arrayBuffer()) });
    }
    const idle = await ask("map.idleFlags", { flags }, options);
    const request = { flags: flags.filter(([flag]) => !idle.includes(flag)), files };
    return (await ask("press.run", { command: "dungeon export", query: request }, options)).files;
  }
</script>

{#snippet button(file: MapFile)}
  <Download name={stem + file.ending} make={(options) => make(file, options)}>
    <span>{file.label} <small class="muted">{file.note}</small></span>
  </Download>
{/snippet}

<section class="card stack" style:--gap="0.5rem" aria-label="Downloads">
  <h2 class="eyebrow">Take it to the table</h2>
  {#each first as format (format.ending)}{@render button(format)}{/each}
  <details>
    <summary>Other formats</summary>
    <div class="stack" style:--gap="0.4rem">
      {#each others as format (format.ending)}
        {@render button(format)}
      {/each}
      <label class="small">
        A font for other scripts, in PDF and PNG
        <input type="file" accept=".ttf,.otf,.ttc,.otc" bind:files={fonts} />
      </label>
    </div>
  </details>
</section>

<style>
  section :global(.button) {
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
