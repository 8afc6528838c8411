<!-- @component The seed of a game, and the ways to take it elsewhere or bring one here. -->
<script lang="ts">
  import CopyLink from "../components/CopyLink.svelte";
  import Icon from "../components/Icon.svelte";
  import OpenFile from "../components/OpenFile.svelte";

  interface Props {
    seed: string | undefined;
    ondownload: () => void;
    onopen: (file: File) => Promise<void>;
    /** Shows the kept games. */
    onmanage: () => void;
  }

  const { seed, ondownload, onopen, onmanage }: Props = $props();
</script>

<section class="card stack small" aria-label="Saving">
  {#if seed !== undefined}
    <p class="muted">
      Seed <code>{seed}</code>. A link starts this game afresh. A save goes on from here, in the
      terminal too.
    </p>
  {/if}
  <div class="row">
    {#if seed !== undefined}
      <button class="button" onclick={ondownload}><Icon name="download" />Save</button>
    {/if}
    <OpenFile label="Open a save" accept=".json" {onopen} />
    <button class="button" onclick={onmanage}>Kept games</button>
    {#if seed !== undefined}<CopyLink />{/if}
  </div>
</section>

<style>
  section {
    --gap: 0.6rem;

    overflow-wrap: anywhere;
  }
</style>
