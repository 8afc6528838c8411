<!-- @component How a question is getting on: its problem, its progress, or a way to ask it again. -->
<script lang="ts" generics="Value">
  import type { Latest } from "../engine/latest.svelte";
  import Notice from "./Notice.svelte";
  import Progress from "./Progress.svelte";

  interface Props {
    of: Latest<Value>;
    /** What is being done, such as "Digging". */
    label: string;
    /** The words on the button that takes the work up again after Cancel. */
    again: string;
  }

  const { of: work, label, again }: Props = $props();
  const retry = () => work.retry();
</script>

<Notice problem={work.problem} onretry={work.problem?.failure ? undefined : retry} />
{#if work.busy}
  <!-- A quick update of an answer that is on show moves nothing. -->
  {#if work.progress !== undefined || work.value === undefined}
    <Progress {label} share={work.progress} oncancel={() => work.cancel()} />
  {/if}
{:else if work.stale && !work.problem}
  <p><button class="button primary" onclick={retry}>{again}</button></p>
{/if}
