<!-- @component The systems to pick from: any of the user's own, and then the built-in ones. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { Latest } from "../engine/latest.svelte";
  import { ask } from "../engine/pool";
  import Dialog from "./Dialog.svelte";
  import Work from "./Work.svelte";

  interface Props {
    title: string;
    /** The names of the user's own systems. */
    own?: string[];
    onpick: (name: string) => void;
    onclose: () => void;
    /** Other ways to a system. */
    actions: Snippet;
  }

  const { title, own = [], onpick, onclose, actions }: Props = $props();
  const builtIns = Latest.following(() => ask("strategy.built_ins", null));
  const owned = $derived(own.map((name) => ({ name, description: "Your own" })));
</script>

<Dialog {title} width="54rem" {onclose} {actions}>
  <Work of={builtIns} label="Fetching the systems" again="List the systems" />
  <ul class="bare">
    {#each [...owned, ...(builtIns.value ?? [])] as { name, description } (name)}
      <li>
        <button onclick={() => onpick(name)}>
          <strong>{name}</strong>
          <span class="small muted">{description}</span>
        </button>
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
    gap: 0.5rem;
  }

  li button {
    display: grid;
    align-content: start;
    width: 100%;
    height: 100%;
    padding: 0.6rem 0.8rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    background: var(--page);
    line-height: 1.35;
    text-align: left;
  }

  li button:hover {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
</style>
