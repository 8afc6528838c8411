<!-- @component One choice among a few, all in view. -->
<script lang="ts" generics="Value extends string">
  import Fault from "./Fault.svelte";

  interface Props {
    label: string;
    /** The flag that it sets. Problems with that show here. */
    setting?: string | undefined;
    /** Whether the label is only read aloud. */
    hideLabel?: boolean;
    options: readonly { value: Value; label: string }[];
    value: string | undefined;
    onchange: (value: Value) => void;
  }

  const { label, setting, hideLabel = false, options, value, onchange }: Props = $props();
  const id = $props.id();
</script>

<fieldset>
  <legend class={{ unseen: hideLabel }}>{label}</legend>
  <div>
    {#each options as option (option.value)}
      <label>
        <input
          type="radio"
          name={id}
          checked={option.value.toLowerCase() === value?.toLowerCase()}
          onchange={() => {
            onchange(option.value);
          }}
        />
        {option.label}
      </label>
    {/each}
  </div>
</fieldset>
{#if setting}<Fault {setting} {label} />{/if}

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 0.2rem;
    padding: 0;
    font-size: 0.875rem;
    font-weight: 700;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    padding: 3px;
    border-radius: 1.3rem;
    background: var(--sunken);
  }

  label {
    position: relative;
    display: grid;
    flex: auto;
    place-items: center;
    min-height: 2.25rem;
    padding-inline: clamp(0.45rem, 2vw, 0.75rem);
    border-radius: 999px;
    color: var(--muted);
    font-size: 0.9375rem;
    font-weight: 700;
  }

  label:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 1px;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    cursor: pointer;
    opacity: 0;
  }
</style>
