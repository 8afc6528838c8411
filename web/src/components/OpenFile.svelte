<!-- @component A button that picks a file. It also takes one dropped or pasted on the page, and says why one is refused. -->
<script lang="ts">
  import { Problem } from "../engine/problem";
  import Icon from "./Icon.svelte";
  import Notice from "./Notice.svelte";

  interface Props {
    label: string;
    /** The extensions that the picker offers first. */
    accept?: string;
    /** Whether it takes dropped and pasted files. Only one button of a page should. */
    catches?: boolean;
    /** Takes the file, or rejects with the problem to show. */
    onopen: (file: File) => unknown;
  }

  const { label, accept, catches = true, onopen }: Props = $props();
  let picker: HTMLInputElement;
  let hovering = $state(false);
  let problem = $state.raw<Problem>();

  async function take(event: Event, files: FileList | null | undefined) {
    hovering = false;
    if (!files?.length) return;
    // An editor on the page would otherwise paste the file into its own text as well.
    event.preventDefault();
    event.stopPropagation();
    problem = undefined;
    try {
      for (const file of [...files]) await onopen(file);
    } catch (thrown) {
      problem = Problem.from(thrown);
    }
  }

  /** A spreadsheet copies a picture of the cells beside their text, and a folder a file's own name. */
  function isText(copied: DataTransfer | null): boolean {
    const text = copied?.getData("text/plain").trim() ?? "";
    return text !== "" && ![...(copied?.files ?? [])].some(({ name }) => text.endsWith(name));
  }

  function hover(event: DragEvent) {
    if (!catches || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    hovering = true;
  }
</script>

<svelte:window
  ondragover={hover}
  ondragleave={() => (hovering = false)}
  ondropcapture={(event) => {
    if (catches) take(event, event.dataTransfer?.files);
  }}
  onpastecapture={(event) => {
    if (catches && !isText(event.clipboardData)) take(event, event.clipboardData?.files);
  }}
  onclickcapture={({ target }) => {
    // Whoever goes on to something else has read it.
    if (target instanceof Element && target.closest("a, button, input")) problem = undefined;
  }}
/>

<button
  type="button"
  class="button"
  onclick={() => {
    picker.click();
  }}
>
  <Icon name="open" />{label}
</button>
<input
  bind:this={picker}
  type="file"
  hidden
  {accept}
  onchange={(event) => {
    take(event, picker.files);
    picker.value = "";
  }}
/>
<Notice {problem} urgent />
{#if hovering}<div class="baize">Drop to open</div>{/if}

<style>
  div {
    position: fixed;
    z-index: 9;
    inset: 1rem;
    display: grid;
    place-items: center;
    border: 3px dashed var(--brass);
    border-radius: var(--radius);
    font: 600 2rem var(--display);
    opacity: 0.92;
    pointer-events: none;
  }
</style>
