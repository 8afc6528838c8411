<!-- @component The facts that advice needs, each a tap away. -->
<script lang="ts" module>
  /** What is taken for a setting that has not been given. */
  export const USUAL_NIGHT = { hours: "2" };
</script>

<script lang="ts">
  import type { Changes } from "../../browser/address.svelte";
  import Field from "../../components/Field.svelte";
  import Segmented from "../../components/Segmented.svelte";

  interface Props {
    value: (name: string) => string | undefined;
    onchange: (changes: Changes) => void;
  }

  const { value, onchange }: Props = $props();

  const FIELDS = [
    ["bankroll", "I have ($)", "500"],
    ["minimum", "Table minimum ($)", "as posted"],
    ["hours", "Hours", USUAL_NIGHT.hours],
  ] as const;
  const AIMS = [
    { value: "safety", label: "Stay safe" },
    { value: "ahead", label: "Leave ahead" },
    { value: "goal", label: "Win a sum" },
  ];
  const GOALS = ["50", "100", "200", "500"];

  const aim = $derived(value("aim") ?? (value("stop-win") ? "goal" : "safety"));
</script>

<div class="facts">
  {#each FIELDS as [setting, label, placeholder] (setting)}
    <div>
      <Field
        {label}
        {setting}
        {placeholder}
        inputmode="decimal"
        value={value(setting)}
        oninput={(typed) => onchange({ [setting]: typed })}
      />
    </div>
  {/each}
</div>
<Segmented
  label="I want to"
  setting="aim"
  options={AIMS}
  value={aim}
  onchange={(chosen) =>
    onchange({ aim: chosen, "stop-win": chosen === "goal" ? "100" : undefined })}
/>
{#if aim === "goal" || value("stop-win")}
  <div class="fields">
    <Field
      label="Leave when ahead by ($)"
      setting="stop-win"
      usual={GOALS}
      inputmode="decimal"
      value={value("stop-win")}
      oninput={(typed) => onchange({ aim, "stop-win": typed })}
    />
  </div>
{/if}

<style>
  .facts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 0.75rem 1.25rem;
  }
</style>
