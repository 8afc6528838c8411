<!-- @component The choices that make a map, the most telling first. -->
<script lang="ts">
  import { address, type Changes } from "../../browser/address.svelte";
  import Fault from "../../components/Fault.svelte";
  import Field from "../../components/Field.svelte";
  import FlagFields from "../../components/FlagFields.svelte";
  import Segmented from "../../components/Segmented.svelte";
  import { HAZARDS, isDesigned, OF_A_GRID, OPENING, plan, spareSeed } from "./settings.svelte";

  /** Whether the plan is finished, so that only its look can change. */
  const { isKept }: { isKept: boolean } = $props();

  type Labels = Record<string, string>;

  const options = (labels: Labels) =>
    Object.entries(labels).map(([value, label]) => ({ value, label }));
  const cleared = (flags: string[]): Changes =>
    Object.fromEntries(flags.map((flag) => [flag, undefined]));
  const upTo = (most: number) => Array.from({ length: most }, (_, index) => String(index + 1));

  const KINDS = options({ designed: "An adventure", grid: "From a grid" });
  const STYLES = { rooms: "Rooms", caverns: "Caverns", mixed: "Mixed" };
  const THEMES = options({ stronghold: "Stronghold", crypt: "Crypt", mine: "Mine" });
  const DANGERS = options({ "": "None", easy: "Easy", normal: "Normal", hard: "Hard" });

  const hasHazards = $derived(HAZARDS.some((flag) => Number(address.get(flag)) > 0));
  const [characters = "", level = "3"] = $derived(
    address.get("party")?.toLowerCase().split("x") ?? [],
  );

  function setKind(kind: string) {
    const style = plan() in STYLES ? plan() : undefined;
    if (kind === "grid") address.change({ rooms: undefined, interconnectivity: undefined });
    else
      address.change({
        ...cleared([...OF_A_GRID, "interconnectivity"]),
        plan: style,
        rooms: OPENING.rooms,
      });
  }

  function setParty(count: string, ofLevel: string) {
    address.change({ party: count && `${count}x${ofLevel}` });
  }
</script>

{#snippet list(flag: string, label: string, labels: Labels)}
  <label>
    <span class="small">{label}</span>
    <select
      value={address.get(flag)?.toLowerCase() ?? Object.keys(labels)[0]}
      onchange={({ currentTarget }) => address.change({ [flag]: currentTarget.value })}
    >
      {#each options(labels) as option (option.value)}<option value={option.value}>
          {option.label}
        </option>{/each}
    </select>
  </label>
  <Fault setting={flag} {label} />
{/snippet}

{#snippet look()}
  {@render list("style", "Colours", { parchment: "Parchment", ink: "Ink" })}
  {@render list("paper", "Paper", { a4: "A4", letter: "Letter" })}
{/snippet}

<section class="card stack" style:--gap="0.8rem" aria-label="Settings">
  {#if isKept}
    <p class="small muted">
      This adventure is kept in this browser. To share it, download its file.
    </p>
    <div class="fields">{@render look()}</div>
  {:else}
    <Segmented
      label="Kind"
      hideLabel
      options={KINDS}
      value={isDesigned() ? "designed" : "grid"}
      onchange={setKind}
    />
    <Segmented
      label="Style"
      setting="plan"
      options={options(isDesigned() ? STYLES : { ...STYLES, maze: "Maze", none: "Grid" })}
      value={plan()}
      onchange={(style) => address.change({ plan: style })}
    />
    {#if plan() !== "none"}
      <Segmented
        label="Theme"
        setting="theme"
        options={THEMES}
        value={address.get("theme") ?? "stronghold"}
        onchange={(theme) => address.change({ theme })}
      />
    {/if}
    {#if isDesigned()}
      <div class="fields">
        <Field
          label="Rooms on a floor"
          setting="rooms"
          inputmode="numeric"
          placeholder={OPENING.rooms}
          usual={["6", "12", "20", "40"]}
          value={address.get("rooms")}
          oninput={(rooms) => address.change({ rooms: [rooms] })}
        />
      </div>
    {:else}
      <Segmented
        label="Danger"
        setting="difficulty"
        options={DANGERS}
        value={address.get("difficulty") ?? (hasHazards ? undefined : "")}
        onchange={(difficulty) => address.change({ ...cleared(HAZARDS), difficulty })}
      />
      <FlagFields
        fields={[
          ["rows", "Rows", "As usual"],
          ["cols", "Columns", "As usual"],
        ]}
      />
    {/if}
    {#if plan() !== "none"}
      <div class="fields">
        <label>
          <span class="small">Party (5E compatible)</span>
          <select
            value={characters}
            onchange={({ currentTarget }) => setParty(currentTarget.value, level)}
          >
            <option value="">For any game</option>
            {#each upTo(8) as count (count)}<option value={count}>{count} of them</option>{/each}
          </select>
        </label>
        <Fault setting="party" label="Party" />
        <label>
          <span class="small">Level</span>
          <select
            value={level}
            disabled={!characters}
            onchange={({ currentTarget }) => setParty(characters, currentTarget.value)}
          >
            {#each upTo(20) as one (one)}<option value={one}>{one}</option>{/each}
          </select>
        </label>
      </div>
    {/if}
    <details>
      <summary>Floors, secrets and more</summary>
      <div class="stack" style:--gap="0.8rem">
        {#if plan() !== "none"}
          <FlagFields
            fields={[
              ["floors", "Floors", "1"],
              ["secret-doors", "Secret doors", "0"],
              ["locks", "Locks", "0"],
              ["corridor", "Corridor width", "1"],
            ]}
          />
        {/if}
        <FlagFields fields={[["interconnectivity", "Loops", "As usual"]]} />
        {#if !isDesigned()}
          <FlagFields
            fields={[
              ["treasure", "Gems, %", "As usual"],
              ["monsters", "Monsters", "As usual"],
              ["pits", "Pits", "As usual"],
              ["thieves", "Thieves", "As usual"],
            ]}
          />
        {/if}
        <div class="fields">
          <Field
            label="Seed"
            setting="seed"
            placeholder={spareSeed.value}
            value={address.get("seed")}
            oninput={(seed) => address.change({ seed })}
            onblur={() =>
              address.change({ seed: address.get("seed") ?? spareSeed.value }, { replace: true })}
          />
        </div>
        <FlagFields inputmode="text" fields={[["title", "Title", "From the theme"]]} />
        <div class="fields">
          {#if !isDesigned()}
            {@render list("shape", "Shape", {
              "": "Whole grid",
              circle: "Circle",
              diamond: "Diamond",
              cross: "Cross",
              ring: "Ring",
            })}
            {@render list("algorithm", "Passages", {
              kruskal: "Even",
              backtracker: "Winding",
              prim: "Branching",
              wilson: "Any at all",
            })}
            {@render list("wrap", "Edges", { "": "As usual", none: "Closed", both: "Joined" })}
          {/if}
          {@render look()}
        </div>
      </div>
    </details>
  {/if}
</section>

<style>
  details > div {
    margin-top: 0.8rem;
  }
  label {
    display: grid;
    gap: 0.2rem;
    font-weight: 600;
  }
  select {
    width: 100%;
  }
</style>
