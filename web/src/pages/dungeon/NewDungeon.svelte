<!-- @component Asks for the settings of a new dungeon. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { NamedBytes } from "$engine/types";

  import type { Flags } from "../../browser/address.svelte";
  import { readBytes } from "../../browser/files";
  import Field from "../../components/Field.svelte";
  import Notice from "../../components/Notice.svelte";
  import OpenFile from "../../components/OpenFile.svelte";
  import Segmented from "../../components/Segmented.svelte";
  import { Problem } from "../../engine/problem";
  import { filled, without } from "../../games/address";
  import Ask from "../../games/Ask.svelte";
  import { LARGEST_SAVE } from "../../games/kept-game.svelte";

  interface Props {
    /** The flags of the game in progress, which fill in the form. */
    flags: Flags;
    /** Its grade, if it is a puzzle. */
    grade: number | null;
    onbegin: (flags: Flags, files?: NamedBytes[]) => Promise<void>;
    onclose: () => void;
  }

  const { flags, grade, onbegin, onclose }: Props = $props();

  const KINDS = [
    { value: "dungeon", label: "Dungeon" },
    { value: "puzzle", label: "Puzzle" },
  ];
  const GRADES = ["1", "2", "3"].map((value) => ({ value, label: value }));
  const DIFFICULTIES = [
    { value: "", label: "Peaceful" },
    { value: "easy", label: "Easy" },
    { value: "normal", label: "Normal" },
    { value: "hard", label: "Hard" },
  ];
  const HAZARDS = ["monsters", "pits", "thieves"];
  const WRAPS = [
    { value: "", label: "As usual" },
    { value: "none", label: "No" },
    { value: "both", label: "Yes" },
  ];
  const NO_GUESS: Flags = [["no-guess", ""]];
  const COUNTS = {
    rows: "Rows",
    cols: "Columns",
    interconnectivity: "Loops",
    monsters: "Monsters",
    pits: "Pits",
    thieves: "Thieves",
    treasure: "Gems, %",
    "min-distance": "Least steps",
  };

  const given = untrack(() => (grade === null ? flags : []));
  const fields = $state<Record<string, string | undefined>>(
    Object.fromEntries(without(given, "seed", "level", "daily", "no-guess")),
  );
  let noGuess = $state(given.length === 0 || given.some(([name]) => name === "no-guess"));
  let kind = $state(untrack(() => (grade === null ? "dungeon" : "puzzle")));
  let puzzle = $state(untrack(() => String(grade ?? 1)));

  /** A save holds its numbers of hazards, and not the danger that gave them. */
  const isCounted = $derived(!fields.difficulty && HAZARDS.some((it) => Number(fields[it]) > 0));
  const opensOnCounts = untrack(() => isCounted);

  /** Chooses a danger, in place of any numbers that would overrule it. */
  function endanger(difficulty: string) {
    for (const name of [...HAZARDS, "interconnectivity", "treasure", "min-distance"]) {
      if (HAZARDS.includes(name) || opensOnCounts) fields[name] = undefined;
    }
    fields.difficulty = difficulty;
  }

  function begin() {
    if (kind === "puzzle") return onbegin(filled({ puzzle, name: fields.name, seed: fields.seed }));
    return onbegin([...filled(fields), ...(noGuess ? NO_GUESS : [])]);
  }
  let problem = $state.raw<Problem>();

  async function openLevel(file: File) {
    try {
      const level = { name: file.name, bytes: await readBytes(file, LARGEST_SAVE) };
      await onbegin(filled({ name: fields.name, seed: fields.seed, level: file.name }), [level]);
      onclose();
    } catch (thrown) {
      problem = Problem.from(thrown);
    }
  }
</script>

<Ask title="A new dungeon" verb="Enter" onsubmit={begin} {onclose}>
  <Segmented label="Kind" hideLabel options={KINDS} value={kind} onchange={(it) => (kind = it)} />
  {#if kind === "puzzle"}
    <Segmented
      label="Grade"
      setting="puzzle"
      options={GRADES}
      value={puzzle}
      onchange={(it) => (puzzle = it)}
    />
  {:else}
    <Segmented
      label={isCounted ? "Danger: as counted below" : "Danger"}
      options={DIFFICULTIES}
      value={isCounted ? undefined : (fields.difficulty ?? "")}
      onchange={endanger}
    />
    <label class="switch">
      <input type="checkbox" bind:checked={noGuess} />Never make me guess
    </label>
  {/if}
  <div class="fields">
    <Field label="Your name" setting="name" bind:value={fields.name} placeholder="Explorer" />
    <Field label="Seed" setting="seed" bind:value={fields.seed} placeholder="Drawn at random" />
  </div>
  <details open={opensOnCounts} hidden={kind === "puzzle"}>
    <summary>Size and contents</summary>
    <div class="stack">
      <div class="fields counts">
        {#each Object.entries(COUNTS) as [name, label] (name)}
          <Field
            {label}
            setting={name}
            bind:value={fields[name]}
            inputmode="numeric"
            placeholder="As usual"
          />
        {/each}
      </div>
      <Segmented
        label="Passages cross the edges"
        setting="wrap"
        options={WRAPS}
        value={fields.wrap ?? ""}
        onchange={(value) => (fields.wrap = value)}
      />
      <div>
        <OpenFile label="Play a level file" accept=".json" catches={false} onopen={openLevel} />
      </div>
    </div>
  </details>
  <Notice {problem} />
</Ask>

<style>
  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
  }

  .counts {
    grid-template-columns: repeat(auto-fill, minmax(5.8rem, 1fr));
  }
</style>
