<!-- @component A dialog box with a form. It stays open, with all that was typed, until the answer is taken. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import Dialog from "../components/Dialog.svelte";
  import Notice from "../components/Notice.svelte";
  import { Problem } from "../engine/problem";

  interface Props {
    title: string;
    /** The word on the button. */
    verb: string;
    /** Takes the answer, or rejects with the problem to show. */
    onsubmit: () => Promise<unknown>;
    onclose: () => void;
    children: Snippet;
  }

  const { title, verb, onsubmit, onclose, children }: Props = $props();
  const id = $props.id();
  let problem = $state.raw<Problem>();
  let busy = $state(false);

  function mend({ type, target }: Event) {
    if (type === "input" || target instanceof HTMLButtonElement) problem = undefined;
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      await onsubmit();
      onclose();
    } catch (thrown) {
      problem = Problem.from(thrown);
    }
    busy = false;
  }
</script>

<Dialog {title} {onclose}>
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (it only hears its buttons) -->
  <form {id} class="stack" aria-busy={busy} onsubmit={submit} oninput={mend} onclick={mend}>
    {@render children()}
    <Notice {problem} />
  </form>
  {#snippet actions()}
    <button class="button quiet" onclick={onclose}>Cancel</button>
    <button class="button primary" form={id}>{verb}</button>
  {/snippet}
</Dialog>
