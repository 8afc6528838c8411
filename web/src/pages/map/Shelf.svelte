<!-- @component The adventures that this browser keeps, and opening one from its file. -->
<script lang="ts">
  import { address } from "../../browser/address.svelte";
  import OpenFile from "../../components/OpenFile.svelte";
  import { Latest } from "../../engine/latest.svelte";
  import type { Adventure } from "./adventure.svelte";
  import { discard, keptAdventures } from "./kept";

  const { adventure }: { adventure: Adventure } = $props();

  /** The one whose Delete has been pressed once. */
  let doomed = $state<string>();

  const shelf = Latest.following(async () => {
    const open = adventure.kept?.id;
    return (await keptAdventures()).map(({ id, title, changed }) => ({
      id,
      title,
      changed,
      isOpen: id === open,
    }));
  });

  async function remove(id: string) {
    await discard(id);
    if (address.get("adventure") === id)
      address.change({ adventure: undefined, run: undefined }, { replace: true });
    shelf.retry();
  }
</script>

<section class="card stack" style:--gap="0.5rem" aria-label="Kept adventures">
  <h2 class="eyebrow">Kept adventures</h2>
  {#each shelf.value ?? [] as { id, title, changed, isOpen } (id)}
    <div class="row spread">
      <button
        class="button quiet title"
        aria-current={isOpen}
        onclick={() => address.change({ adventure: id, floor: undefined, run: undefined })}
      >
        <span>
          {title}
          <small class="muted">
            {new Date(changed).toLocaleString(undefined, {
              dateStyle: "medium",
              timeStyle: "short",
            })}
          </small>
        </span>
      </button>
      <button
        class="button quiet"
        aria-label="Delete {title}"
        onclick={() => (doomed = doomed === id ? undefined : id)}
      >
        {doomed === id ? "Keep" : "Delete"}
      </button>
    </div>
    {#if doomed === id}<p>
        <button class="button" onclick={() => remove(id)}>Delete it for good</button>
      </p>{/if}
  {:else}
    <p class="small muted">An adventure is kept here once you change it or run it.</p>
  {/each}
  <OpenFile label="Open an adventure file" accept=".json" onopen={(file) => adventure.open(file)} />
</section>

<style>
  .title {
    flex: 1;
    justify-content: start;
    min-width: 0;
    overflow-wrap: anywhere;
    text-align: left;
  }
  small {
    display: block;
    font-weight: 400;
  }
</style>
