<!-- @component Stands just after the control of a setting, and shows any problem that it would mend. -->
<script lang="ts">
  import { untrack } from "svelte";

  import { type Control, getPanel } from "./controls.svelte";
  import Message from "./Message.svelte";

  interface Props {
    /** The name of its flag. */
    setting: string;
    /** What messages call it. */
    label: string;
  }

  const { setting, label }: Props = $props();
  const id = $props.id();
  const panel = getPanel();
  const INPUTS = "input:not([hidden]), select, textarea, button";
  let holder: HTMLElement;

  const control: Control = $derived({ setting, label, reach });
  const problem = $derived(panel.problems.find((it) => panel.controlFor(it) === control));

  function input(): HTMLElement | null | undefined {
    const before = holder.previousElementSibling;
    if (before instanceof HTMLElement && before.matches(INPUTS)) return before;
    return (
      before?.querySelector<HTMLElement>(":checked:is(input)") ?? before?.querySelector(INPUTS)
    );
  }

  function reach() {
    input()?.focus({ preventScroll: true });
    holder.scrollIntoView({ block: "center" });
  }

  $effect(() => {
    const own = control;
    untrack(() => (panel.controls = [...panel.controls, own]));
    return () => queueMicrotask(() => (panel.controls = panel.controls.filter((it) => it !== own)));
  });

  $effect(() => {
    if (!problem) return;
    for (let part: Element | null = holder; part; part = part.parentElement) {
      if (part instanceof HTMLDetailsElement) part.open = true;
    }
    const marked = input();
    if (panel.isDialog) reach();
    else if (marked === document.activeElement) holder.scrollIntoView({ block: "nearest" });
    marked?.setAttribute("aria-invalid", "true");
    marked?.setAttribute("aria-errormessage", id);
    return () => {
      marked?.removeAttribute("aria-invalid");
      marked?.removeAttribute("aria-errormessage");
    };
  });
</script>

<div class="whole-row" hidden={!problem} bind:this={holder}>
  {#if problem}<Message {id} {problem} />{/if}
</div>
