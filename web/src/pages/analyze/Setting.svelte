<!-- @component One flag of the analysis, offered as the engine describes it. -->
<script lang="ts">
  import type { FlagSpec } from "$engine/types";

  import { address } from "../../browser/address.svelte";
  import Fault from "../../components/Fault.svelte";
  import Field from "../../components/Field.svelte";
  import { SEED } from "../../components/systems";

  /** A usual flag needs no help. */
  const { offer, isUsual = false }: { offer: FlagSpec; isUsual?: boolean } = $props();

  /** Labels for the flags whose names are not enough. */
  const LABELS: Record<string, string> = {
    bankroll: "Bankroll ($)",
    minimum: "Table minimum ($)",
    "stop-win": "Quit when up ($)",
    "stop-loss": "Quit when down ($)",
    survive: "Bankroll needed to survive",
    pace: "Rolls an hour",
    set: "Set a param",
    sevens: "Rolls for each seven",
    faces: "Weights of the faces",
  };
  const EXAMPLES: Record<string, string> = {
    survive: "95%",
    sweep: "unit=5,10,25",
    set: "unit=25",
    faces: "1,1,1,1,1,1.2",
  };
  /** With any of these, the usual count of shooters does not apply. */
  const OTHER_LIMITS = ["rolls", "hours", "stop-win"];

  const { name, help: fullHelp, choices, is_repeatable } = $derived(offer);
  const label = $derived(
    LABELS[name] ?? name.charAt(0).toUpperCase() + name.slice(1).replace("-", " "),
  );
  const help = $derived(fullHelp.replace(/ \[default.*|(;|, and) can be given.*|`/g, ""));
  /** Each value, and a blank for one more if it takes several. */
  const slots = $derived(is_repeatable ? [...address.all(name), ""] : [address.get(name) ?? ""]);

  /** What the flag is when it is not given. Its help ends with that. */
  const byDefault = $derived.by(() => {
    if (name === "seed") return SEED;
    if (name === "minimum") return "as posted";
    if (name === "shooters" && OTHER_LIMITS.some((other) => address.get(other))) return undefined;
    return /\[default: (\S+?)(?:, |])/.exec(fullHelp)?.[1];
  });

  const isAlias = $derived(slots[0] && choices.every((it) => it.name !== slots[0]?.toLowerCase()));

  function fill(slot: number, value: string) {
    address.change({ [name]: slots.with(slot, value).filter(Boolean) });
  }
</script>

{#if offer.value === "nothing"}
  <label class="switch">
    <input
      type="checkbox"
      checked={/^(|true|yes|on|1)$/i.test(address.get(name) ?? "no")}
      onchange={(event) => fill(0, event.currentTarget.checked ? "true" : "")}
    />
    {help}
  </label>
  <Fault setting={name} {label} />
{:else if choices.length > 0}
  <label class="choice">
    <strong class="small">{label}</strong>
    <select
      value={address.get(name)?.toLowerCase() ?? byDefault ?? ""}
      onchange={(event) => fill(0, event.currentTarget.value)}
    >
      {#if !byDefault}<option value="">Nothing</option>{/if}
      {#if isAlias}<option>{address.get(name)?.toLowerCase()}</option>{/if}
      {#each choices as choice (choice.name)}
        <option value={choice.name}>{choice.help || choice.name}</option>
      {/each}
    </select>
  </label>
  <Fault setting={name} {label} />
{:else}
  {#each slots as value, slot (slot)}
    <Field
      label={slot === 0 ? label : `${label} (${slot + 1})`}
      setting={slot === 0 ? name : undefined}
      help={slot === 0 && !isUsual ? help : undefined}
      inputmode={isUsual ? "decimal" : "text"}
      placeholder={byDefault ?? (EXAMPLES[name] ? `such as ${EXAMPLES[name]}` : "no limit")}
      {value}
      oninput={(typed) => fill(slot, typed)}
    />
  {/each}
{/if}
