<!-- @component What the coach says before a roll, on the cloth. -->
<script lang="ts">
  import type { CoachView } from "$engine/types";

  const { coach, onfollow }: { coach: CoachView; onfollow: () => void } = $props();
</script>

<section class="coach" aria-label="Coach">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <p tabindex="0" data-scrolls>
    <b>Coach, {coach.slips}:</b>
    {coach.advice.join("; ")}.
  </p>
  <button class="button brass" disabled={!coach.can_follow} onclick={onfollow}>Do it</button>
</section>

<style>
  section {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.2rem 0.3rem 0;
    font-size: clamp(0.8rem, 1.8cqw, 1rem);
  }

  /* The felt under it must not move as the advice changes. */
  p {
    flex: 1;
    align-content: center;
    overflow-y: auto;
    height: 2.4em;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  b {
    color: var(--brass);
  }

  .button {
    min-height: 2rem;
  }
</style>
