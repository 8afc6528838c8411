<!-- @component A labelled line of text. The engine reads and judges what is typed in it. -->
<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";

  import Fault from "./Fault.svelte";
  import Prose from "./Prose.svelte";
  import { USUAL } from "./usual";

  interface Props extends Omit<HTMLInputAttributes, "value" | "oninput"> {
    label: string;
    value: string | undefined;
    /** The flag that it sets. Problems with that show here, and its usual values are offered. */
    setting?: string | undefined;
    /** Values that one tap fills in. */
    usual?: readonly string[] | undefined;
    help?: string | undefined;
    oninput?: (value: string) => void;
  }

  let { label, value = $bindable(), setting, usual, help, oninput, ...rest }: Props = $props();
  const id = $props.id();
  const offered = $derived(usual ?? USUAL[setting ?? ""] ?? []);

  function fill(typed: string) {
    value = typed;
    oninput?.(typed);
  }
</script>

<div class={["field", { "whole-row": offered.length > 0 }]}>
  <label for={id}>{label}</label>
  <div class="entry">
    <input
      {id}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      aria-describedby={help && `${id}-help`}
      {...rest}
      bind:value={() => value ?? "", fill}
    />
    {#each offered as one (one)}
      <button
        type="button"
        class={["button", { primary: one === value }]}
        aria-pressed={one === value}
        aria-describedby="{id}-name"
        data-usual={setting}
        onclick={() => fill(one === value ? "" : one)}
      >
        {one}
      </button>
    {/each}
  </div>
  {#if offered.length > 0}<span id="{id}-name" hidden>{label}</span>{/if}
  {#if help}<p id="{id}-help" class="small muted"><Prose text={help} /></p>{/if}
</div>
{#if setting}<Fault {setting} {label} />{/if}

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.2rem;
    min-width: 0;
  }

  label {
    font-size: 0.875rem;
    font-weight: 700;
  }

  .entry {
    display: flex;
    gap: 0.25rem;
  }

  input {
    flex: 1.7;
    width: 100%;
  }

  .button {
    flex: 1;
    max-width: 4.5rem;
    padding-inline: 0;
    border-radius: var(--radius-small);
    font-size: 0.9rem;
  }
</style>
