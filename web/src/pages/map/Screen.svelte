<!-- @component The players' window. It reads one picture, of what has been revealed, and nothing else. -->
<script lang="ts">
  import { onScreen, screenChannel } from "./kept";

  const { id }: { id: string } = $props();

  let svg = $state("");

  $effect(() => {
    const channel = screenChannel(id);
    const read = () => void onScreen(id).then((shown) => (svg = shown));
    channel.onmessage = read;
    read();
    return () => channel.close();
  });
</script>

<svelte:head><title>The players’ map</title></svelte:head>

<main>
  <h1 class="unseen">The players’ map</h1>
  {#if svg}
    <img src="data:image/svg+xml,{encodeURIComponent(svg)}" alt="What the party has found" />
  {:else}
    <p>It is dark.</p>
  {/if}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    background: #2b2015;
    color: #f8f2e2;
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
</style>
