<!-- @component A problem. It shows beside the control that would mend it, or else here. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { address } from "../browser/address.svelte";
  import { Problem } from "../engine/problem";
  import { getPanel } from "./controls.svelte";
  import Message from "./Message.svelte";

  interface Props {
    problem: Problem | undefined;
    onretry?: (() => void) | undefined;
    /** Whether it answers something that the user has just done, and so must come into view. */
    urgent?: boolean;
  }

  const { problem, onretry, urgent = false }: Props = $props();
  const panel = getPanel();
  const control = $derived(panel.controlFor(problem));
  /** A setting of the link that no control can change. */
  const stray = $derived(problem?.settings.find((name) => address.get(name) !== undefined));

  $effect(() => {
    const own = problem;
    if (!own) return;
    untrack(() => (panel.problems = [...panel.problems, own]));
    return () => queueMicrotask(() => (panel.problems = panel.problems.filter((it) => it !== own)));
  });

  function reveal(message: HTMLElement) {
    if (problem && (urgent || panel.isDialog)) message.scrollIntoView({ block: "nearest" });
  }
</script>

{#if problem && !control}
  <Message {problem} {@attach reveal}>
    {#if stray !== undefined && !panel.isDialog}
      <button class="button" onclick={() => address.change({ [stray]: undefined })}>
        Leave out {stray}
      </button>
    {:else if onretry}
      <button class="button" onclick={onretry}>Try again</button>
    {/if}
  </Message>
{:else if control && !panel.isDialog}
  <Message role="note" problem={new Problem(`--${control.setting} needs another look`)}>
    <button class="button" onclick={control.reach}>Show me</button>
  </Message>
{/if}
