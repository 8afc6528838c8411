<!-- @component A button that makes a file and downloads it. Each press finishes, under its own name. -->
<script lang="ts">
  import type { NamedBytes } from "$engine/types";
  import type { Snippet } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";

  import { announce } from "../browser/announcer.svelte";
  import { download, downloadTogether } from "../browser/files";
  import type { CallOptions } from "../engine/engine";
  import { Latest } from "../engine/latest.svelte";
  import Icon from "./Icon.svelte";
  import Notice from "./Notice.svelte";
  import Progress from "./Progress.svelte";

  type Contents = string | Uint8Array | NamedBytes[];

  interface Props extends HTMLButtonAttributes {
    name: string;
    /** Makes the file. Several files download as one archive. */
    make: (options: CallOptions) => Contents | Promise<Contents>;
    children?: Snippet;
  }

  const { name, make, children, ...rest }: Props = $props();
  let jobs = $state.raw<[name: string, work: Latest<unknown>][]>([]);

  function start() {
    const [own, work] = [name, new Latest<unknown>()];
    jobs = [...jobs.filter(([, { busy }]) => busy), [own, work]];
    work.run(async (run) => {
      const made = await make(run);
      if (!Array.isArray(made)) download(own, made);
      else if (made.length === 1 && made[0]) download(made[0].name, made[0].bytes);
      else
        downloadTogether(`${own}.zip`, Object.fromEntries(made.map((it) => [it.name, it.bytes])));
      announce(`Downloaded ${own}`);
    });
  }
</script>

<button type="button" class="button" {...rest} onclick={start}>
  <Icon name="download" />{@render children?.()}
</button>
{#each jobs as [own, work] (work)}
  {#if work.busy}
    <div class="whole-row">
      <Progress label="Making {own}" share={work.progress} oncancel={() => work.cancel()} />
    </div>
  {/if}
  <Notice problem={work.problem} urgent />
{/each}

<style>
  /* The buttons beside this one stay under the thumb. */
  :global(.row) > div {
    order: 1;
  }
</style>
