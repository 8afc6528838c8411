<!-- @component The name and the menu. On a phone the menu folds behind a button. -->
<script lang="ts">
  import { address } from "../browser/address.svelte";
  import { wayTo } from "../browser/following.svelte";
  import Icon from "../components/Icon.svelte";
  import mark from "./mark.svg?inline";
  import { PAGES } from "./pages";

  let open = $state(false);
  const close = () => (open = false);
</script>

<svelte:window onpopstate={close} />
<svelte:head><link rel="icon" href={mark} /></svelte:head>

<header class="baize">
  <div class="bar">
    <a class="name" href="#/" onclick={close}>
      <img src={mark} alt="" width="30" height="30" />Tumbledown
    </a>
    <button class="fold" aria-expanded={open} aria-controls="menu" onclick={() => (open = !open)}>
      <Icon name={open ? "close" : "menu"} />Menu
    </button>
    <nav id="menu" class={{ open }} aria-label="Pages">
      {#each PAGES as { path, name } (path)}
        <a
          href={wayTo(path)}
          aria-current={path === address.path ? "page" : undefined}
          onclick={close}
        >
          {name}
        </a>
      {/each}
    </nav>
  </div>
</header>

<style>
  header {
    border-bottom: 1px solid rgb(230 185 79 / 45%);
    background: var(--felt-deep);
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    max-width: 84rem;
    margin-inline: auto;
    padding: clamp(0.1rem, 0.8vw, 0.45rem) var(--gutter);
  }

  a,
  .fold {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 2.5rem;
    color: inherit;
    font-weight: 700;
    text-decoration: none;
  }

  .name {
    font: 600 1.35rem var(--display);
  }

  .fold {
    border: 0;
    background: none;
  }

  nav {
    display: none;
    grid-template-columns: 1fr 1fr;
    gap: 0.15rem;
    width: 100%;
    padding-block: 0.5rem;
  }

  nav.open {
    display: grid;
  }

  nav a {
    padding-inline: 0.75rem;
    border-radius: 999px;
  }

  nav a:hover {
    background: rgb(255 255 255 / 10%);
  }

  nav a[aria-current] {
    background: var(--brass);
    color: var(--on-brass);
  }

  @media (min-width: 72rem) {
    .fold {
      display: none;
    }

    nav,
    nav.open {
      display: flex;
      width: auto;
      padding: 0;
    }
  }
</style>
