<!-- @component The frame round every page: the menu, the page that the address names, the foot. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { address } from "../browser/address.svelte";
  import { announcement } from "../browser/announcer.svelte";
  import { knowPages, takeAlong } from "../browser/following.svelte";
  import { nextTask } from "../browser/tasks";
  import Notice from "../components/Notice.svelte";
  import { compile, moduleFor } from "../engine/modules";
  import { Problem } from "../engine/problem";
  import Offline from "../offline/Offline.svelte";
  import Header from "./Header.svelte";
  import { HOME, PAGES } from "./pages";

  const DAMAGED = new Problem(
    "part of this link could not be read, so the settings may not be those that were sent",
    "check them, or ask for the link again",
  );
  const UNLOADED = new Problem("this page could not be loaded", "check your connection and reload");

  const page = $derived([HOME, ...PAGES].find(({ path }) => path === address.path));
  let main: HTMLElement;
  let opened = false;

  // Fetch the engine beside the page's own code. A page that needs it reports any failure.
  compile(moduleFor(address.path || "analyze", {})).catch(() => undefined);

  knowPages(PAGES);

  $effect(() => {
    const { flags, path, isEdited } = address;
    const takes = page?.takes;
    // A bare address is nobody's choice, and takes nothing away.
    if (takes && (flags.length > 0 || isEdited)) untrack(() => takeAlong(takes, flags, path));
  });

  $effect(() => {
    document.title = `${page?.title ?? "No such page"} · Tumbledown`;
    if (opened) {
      scrollTo(0, 0);
      main.focus({ preventScroll: true });
    }
    opened = true;
  });
</script>

<button
  class="button brass skip"
  onclick={() => {
    main.focus();
  }}
>
  Skip to the page
</button>
<Header />

<main bind:this={main} tabindex="-1">
  {#if address.damaged}
    <div class="page notice"><Notice problem={DAMAGED} /></div>
  {/if}
  {#key page}
    {#if page}
      <svelte:boundary>
        {#await nextTask().then(page.load) then { default: Page }}
          <Page />
        {:catch}
          <div class="page"><Notice problem={UNLOADED} /></div>
        {/await}
        {#snippet failed(thrown, retry)}
          <div class="page"><Notice problem={Problem.from(thrown)} onretry={retry} /></div>
        {/snippet}
      </svelte:boundary>
    {:else}
      <div class="page stack">
        <h1>There is no such page</h1>
        <p>The link may have been cut short. <a href="#/">Start from the front page.</a></p>
      </div>
    {/if}
  {/key}
</main>

<footer class="small muted">
  <p>
    <strong>No betting system beats the house edge.</strong> There is no real money here.
  </p>
  <p>Everything is worked out on your device. Nothing is sent anywhere.</p>
  <Offline />
</footer>

<div class="unseen" role="status" data-announcer>{announcement.text}</div>

<style>
  main {
    flex: 1;
    min-height: 80dvh;
    outline: none;
  }

  .notice {
    padding-bottom: 0;
  }

  .skip {
    position: fixed;
    z-index: 10;
    top: 0.5rem;
    left: 0.5rem;
  }

  .skip:not(:focus) {
    translate: 0 -200%;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.25rem 2rem;
    padding: 1.25rem var(--gutter);
    border-top: 1px solid var(--line);
    text-align: center;
  }
</style>
