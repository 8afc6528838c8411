<!-- @component The systems being compared, and the text of the chosen one. -->
<script lang="ts">
  import type { AnalysisView } from "$engine/types";

  import { carried, MOST_CARRIED } from "../../browser/carried";
  import { download, KILOBYTE, readText } from "../../browser/files";
  import StrategyEditor from "../../components/editor/StrategyEditor.svelte";
  import { openTable } from "../../components/house/house";
  import Icon from "../../components/Icon.svelte";
  import Notice from "../../components/Notice.svelte";
  import OpenFile from "../../components/OpenFile.svelte";
  import { Latest } from "../../engine/latest.svelte";
  import { ask } from "../../engine/pool";
  import { Problem } from "../../engine/problem";
  import Builder from "./Builder.svelte";
  import Library from "../../components/Library.svelte";
  import { colour } from "../../components/series";
  import { addSystem, editSystem, removeSystem, systems } from "../../components/systems";

  interface Props {
    view: AnalysisView | undefined;
    stale: boolean;
    /** Whether the view is exact, an estimate or out of date. */
    standing: string;
    /** Why the text in the editor is not the text being analysed. */
    unsent: Problem | undefined;
  }

  let { view, stale, standing, unsent = $bindable() }: Props = $props();

  const TOO_LONG = new Problem(
    `this strategy is over the page's limit of ${MOST_CARRIED / KILOBYTE} KiB`,
    "shorten it, or download it for the tumbledown program",
  );

  const FIRST_LINES = "# These lines run before every roll.\nbet 10 on pass\n";

  const builtIns = Latest.following(() => ask("strategy.built_ins", null));

  let dialog = $state<"library" | "builder">();
  let picked = $state(0);
  /** Text that is too long for the link, and so is only here. */
  let overlong = $state<string>();

  const names = $derived(systems());
  const chosen = $derived(Math.min(picked, names.length - 1));
  const name = $derived(names[chosen] ?? "");
  const builtIn = $derived(builtIns.value?.find((known) => known.name === name));
  const text = $derived(overlong ?? builtIn?.text ?? carried(name) ?? "");
  const result = $derived(view?.systems[rowOf(name)]);

  /** Returns the first row of the results that is of the system `name`. A sweep has several. */
  function rowOf(name: string): number {
    const rows = view?.systems ?? [];
    return rows.findIndex(({ replay }) => replay[0]?.[1] === name);
  }

  function choose(place: number) {
    picked = place;
    dialog = overlong = unsent = undefined;
  }

  /** Chips that are moved again change the system that they made, unless it has been edited since. */
  function build(text: string, before: string | undefined) {
    const place = names.findIndex((name) => before !== undefined && carried(name) === before);
    if (place >= 0) editSystem(place, text);
    choose(place >= 0 ? place : addSystem("my-system", text));
  }

  function edit(typed: string) {
    const fits = typed.length <= MOST_CARRIED;
    [overlong, unsent] = fits ? [undefined, undefined] : [typed, TOO_LONG];
    if (fits) editSystem(chosen, typed);
  }

  async function open(file: File) {
    if (/\.toml$/i.test(file.name)) return openTable(file);
    if (/\.(csv|tsv|xlsx|ods)$/i.test(file.name)) {
      throw new Problem(`${file.name} looks like a log of dice`, "open it on the Log page");
    }
    choose(addSystem(file.name, (await readText(file, MOST_CARRIED)).text));
  }
</script>

<section class="card stack" style:--gap="0.75rem">
  <h2>The systems</h2>
  <ul class="row bare">
    {#each names as label, place (place)}
      <li class={{ chosen: place === chosen }}>
        <button aria-pressed={place === chosen} onclick={() => choose(place)}>
          <span class="dot" style:background={colour(rowOf(label) < 0 ? place : rowOf(label))}
          ></span>{label}
        </button>
        {#if names.length > 1}
          <button
            class="remove"
            aria-label="Remove {label}"
            onclick={() => {
              choose(place < chosen ? chosen - 1 : chosen);
              removeSystem(place);
            }}
          >
            <Icon name="close" />
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  <div class="row adding">
    <button class="button primary" onclick={() => (dialog = "builder")}>
      <Icon name="chip" />Build with chips
    </button>
    <button class="button" onclick={() => (dialog = "library")}><Icon name="plus" />Add</button>
    <OpenFile label="Open" accept=".craps,.toml,.txt" onopen={open} />
  </div>

  {#if builtIns.value ?? builtIns.problem}
    <StrategyEditor {text} onedit={edit} />
  {:else}
    <div class="room"></div>
  {/if}
  <Notice problem={unsent} />
  <div class="foot small">
    <p>
      {#if result && !stale}
        {standing}:
        {#each result.headline as [name, value], place (name)}
          {place > 0 ? ", " : ""}{name.toLowerCase()} <strong>{value}</strong>
        {/each}
      {/if}
    </p>
    <button
      class="button quiet"
      aria-label="Download {name}"
      onclick={() => download(name.includes(".") ? name : `${name}.craps`, text)}
    >
      <Icon name="download" />
    </button>
  </div>
</section>

{#if dialog === "library"}
  <Library
    title="Add a system"
    onpick={(name) => choose(addSystem(name))}
    onclose={() => (dialog = undefined)}
  >
    {#snippet actions()}
      <button class="button primary" onclick={() => choose(addSystem("my-system", FIRST_LINES))}>
        <Icon name="edit" />Write your own
      </button>
    {/snippet}
  </Library>
{:else if dialog === "builder"}
  <Builder onbuilt={build} onclose={() => (dialog = undefined)} />
{/if}

<style>
  ul {
    gap: 0.4rem;
  }

  li {
    display: flex;
    max-width: 100%;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    background: var(--page);
  }

  li.chosen {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: 0 0 0 1px var(--accent);
  }

  li button {
    min-height: 2.25rem;
    padding: 0 0.6rem;
    border: 0;
    background: none;
    font-size: 0.9375rem;
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  li button:not(:last-child) {
    padding-right: 0;
  }

  li .remove {
    display: grid;
    place-items: center;
    padding-inline: 0.45rem;
    color: var(--muted);
    font-size: 0.8rem;
  }

  .adding > :global(.button) {
    flex: auto;
  }

  .room {
    height: 12rem;
  }

  .foot {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-block: -0.5rem;
  }
</style>
