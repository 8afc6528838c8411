<!-- @component A dialog box that holds the focus for as long as it is in the document. Back closes it. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import { closeOnBack } from "../browser/layers";
  import { openPanel } from "./controls.svelte";
  import Icon from "./Icon.svelte";

  interface Props {
    title: string;
    /** The most width that it takes. */
    width?: string;
    /** Hears Escape, Back and the close button, and must take the dialog out of the document. */
    onclose: () => void;
    children: Snippet;
    /** Buttons, which stay in view at the foot. */
    actions?: Snippet;
  }

  const { title, width = "30rem", onclose, children, actions }: Props = $props();
  const id = $props.id();

  openPanel();

  function show(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    // A key that was meant for the game behind must not press a button that has just come up.
    // Nor should a phone's keyboard cover values that need only a tap.
    const spared = matchMedia("(pointer: coarse)").matches
      ? "button, :has(+ [data-usual])"
      : "button";
    if (document.activeElement?.matches(spared)) dialog.focus();
    const release = closeOnBack(() => onclose());
    return () => {
      release();
      if (opener instanceof HTMLElement)
        queueMicrotask(() => opener.focus({ preventScroll: true }));
    };
  }
</script>

<dialog {@attach show} tabindex="-1" aria-labelledby={id} style:width {onclose}>
  <h2 {id}>{title}</h2>
  <div class="body stack">{@render children()}</div>
  {#if actions}<div class="actions row">{@render actions()}</div>{/if}
  <button class="button quiet close" aria-label="Close" onclick={onclose}>
    <Icon name="close" />
  </button>
</dialog>

<style>
  dialog {
    --inset: clamp(0.75rem, 3vw, 1.4rem);

    max-width: calc(100vw - 0.75rem);
    max-height: calc(100dvh - 1.5rem);
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    box-shadow: var(--shadow-high);
    outline: none;
  }

  dialog[open] {
    display: flex;
    flex-direction: column;
    animation: rise 160ms ease-out;
  }

  dialog::backdrop {
    background: rgb(6 18 13 / 65%);
  }

  h2 {
    padding: 1.1rem 3.5rem 0.5rem var(--inset);
  }

  .body {
    overflow-y: auto;
    overscroll-behavior: contain;
    padding: 0.5rem var(--inset) var(--inset);
  }

  .actions {
    justify-content: end;
    padding: 0.75rem var(--inset);
    border-top: 1px solid var(--line);
  }

  .close {
    position: absolute;
    top: 0.6rem;
    right: 0.6rem;
  }

  @keyframes rise {
    from {
      translate: 0 0.75rem;
    }
  }
</style>
