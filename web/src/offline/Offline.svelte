<!-- @component Has the browser keep a copy of the site, and says how that stands. It never reloads a page. -->
<script lang="ts">
  import { onMount } from "svelte";

  /** The copy waits, so as to take nothing from the first answer. */
  const WAIT_MS = 2000;

  let standing = $state<"copying" | "ready" | "replaced" | "failed">();

  async function keep(workers: ServiceWorkerContainer) {
    standing = workers.controller ? "ready" : "copying";
    workers.addEventListener("controllerchange", () => {
      standing = standing === "ready" || standing === "replaced" ? "replaced" : "ready";
    });
    const script = document.querySelector<HTMLScriptElement>("script[type=module]")?.src;
    workers.controller?.postMessage(script);
    if (!workers.controller) await new Promise((resume) => setTimeout(resume, WAIT_MS));

    const fail = () => standing === "copying" && (standing = "failed");
    async function copy() {
      const registration = await workers.register("service-worker.js");
      // A reload that bypassed the copy leaves the page without its worker, though the copy is there.
      if (registration.active && !workers.controller) standing = "ready";
      const worker = (await registration.update()).installing;
      worker?.addEventListener("statechange", () => worker.state === "redundant" && fail());
    }
    // An installed page may stay open for weeks, and a signal comes and goes.
    addEventListener("online", () => void copy().catch(fail));
    document.addEventListener("visibilitychange", () => document.hidden || copy().catch(fail));
    await copy().catch(fail);
  }

  onMount(() => {
    // The single file needs no copy, and a page that is not served securely can have none.
    const isSite = document.querySelector("link[rel=manifest]") !== null;
    if (isSite && "serviceWorker" in navigator) void keep(navigator.serviceWorker);
  });
</script>

<p data-offline={standing}>
  {#if standing === "copying"}
    Keeping a copy, for when there is no signal…
  {:else if standing === "ready"}
    It works with no signal.
  {:else if standing === "failed"}
    No copy could be kept, so it needs a signal.
  {:else if standing === "replaced"}
    A new release starts when you next open or reload the page.
  {/if}
</p>
