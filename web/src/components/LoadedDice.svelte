<!-- @component Whether the dice of the link are fair, and how they are loaded if not. -->
<script lang="ts">
  import { address } from "../browser/address.svelte";
  import Field from "./Field.svelte";
  import Segmented from "./Segmented.svelte";

  const KINDS = [
    { value: "fair", label: "Fair" },
    { value: "sevens", label: "Set sevens" },
    { value: "faces", label: "Weight faces" },
  ] as const;
  const EXAMPLES = { sevens: "6.3", faces: "1,1,1,1,1,1.2" };

  type Loading = keyof typeof EXAMPLES;

  /** The loading whose field was emptied, which stays in view to be typed in. */
  let emptied = $state<Loading>();
  const kind = $derived(
    address.get("faces") ? "faces" : address.get("sevens") ? "sevens" : emptied,
  );
  const faces = $derived(address.all("faces"));

  function pick(picked: Loading | "fair") {
    emptied = undefined;
    const loading = picked === "fair" ? {} : { [picked]: EXAMPLES[picked] };
    address.change({ sevens: undefined, faces: undefined, ...loading });
  }

  function type(name: Loading, values: (string | undefined)[]) {
    const given = values.map((value) => value ?? "").filter(Boolean);
    emptied = given.length === 0 ? name : undefined;
    address.change({ [name]: given });
  }
</script>

<div>
  <Segmented label="Dice" options={KINDS} value={kind ?? "fair"} onchange={pick} />
  {#if kind === "sevens"}
    <Field
      label="Rolls for each 7"
      setting="sevens"
      placeholder="6 is fair"
      size={10}
      value={address.get("sevens")}
      oninput={(value) => type("sevens", [value])}
    />
  {:else if kind === "faces"}
    <Field
      label="Weights of 1 to 6"
      setting="faces"
      placeholder="1,1,1,1,1,1"
      size={14}
      value={faces[0]}
      oninput={(value) => type("faces", [value, value && faces[1]])}
    />
    <Field
      label="The second die"
      placeholder="the same"
      size={14}
      disabled={faces.length === 0}
      value={faces[1]}
      oninput={(value) => type("faces", [faces[0], value])}
    />
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.75rem;
  }
</style>
