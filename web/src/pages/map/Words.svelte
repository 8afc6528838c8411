<!-- @component A labelled text, which is changed when it is left. -->
<script lang="ts">
  interface Props {
    label: string;
    value: string;
    /** With more than one, it takes line breaks. */
    rows?: number;
    onchange: (text: string) => unknown;
  }

  const { label, value, rows = 1, onchange }: Props = $props();
  const change = (event: { currentTarget: { value: string } }) =>
    onchange(event.currentTarget.value);
</script>

<label>
  <span class="small">{label}</span>
  {#if rows > 1}
    <textarea {rows} {value} onchange={change}></textarea>
  {:else}
    <input {value} autocomplete="off" onchange={change} />
  {/if}
</label>

<style>
  label {
    display: grid;
    gap: 0.2rem;
  }
  span {
    font-weight: 600;
  }
  textarea {
    font: inherit;
    resize: vertical;
  }
</style>
