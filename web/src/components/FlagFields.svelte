<!-- @component A field for each of some flags of the link, side by side where there is room. -->
<script lang="ts">
  import { address } from "../browser/address.svelte";
  import Field from "./Field.svelte";

  interface Props {
    /** Each flag's name, its label, and what it is when left empty. */
    fields: [name: string, label: string, placeholder: string][];
    inputmode?: "decimal" | "text";
  }

  const { fields, inputmode = "decimal" }: Props = $props();
</script>

<div class="fields">
  {#each fields as [name, label, placeholder] (name)}
    <Field
      {label}
      setting={name}
      {placeholder}
      {inputmode}
      value={address.get(name)}
      oninput={(value) => address.change({ [name]: value })}
    />
  {/each}
</div>

<style>
  div {
    container-type: inline-size;
  }

  /* Where there is room, two fields share a row with their usual values. */
  @container (min-width: 54rem) {
    div > :global(.field.whole-row) {
      grid-column: span 3;
    }
  }
</style>
