<!-- @component A strategy's text, coloured, completed and checked by the real parser. -->
<script lang="ts">
  import { MOST_CARRIED } from "../../browser/carried";
  import { ask } from "../../engine/pool";
  import { Problem } from "../../engine/problem";
  import { houseFlags } from "../house/house";
  import Notice from "../Notice.svelte";
  import type { Editor } from "./editor";

  interface Props {
    text: string;
    onedit: (text: string) => void;
  }

  const { text, onedit }: Props = $props();
  let editor = $state.raw<Editor>();
  let problem = $state.raw<Problem>();

  function start(parent: HTMLElement) {
    // CodeMirror comes after the first answer, which has no need of it.
    const started = import("./editor").then(
      ({ Editor }) => (editor = new Editor(parent, "Strategy", (typed) => onedit(typed))),
      (thrown: unknown) => void (problem = Problem.from(thrown)),
    );
    return () => void started.then((made) => made?.destroy());
  }

  $effect(() => {
    const shown = editor;
    if (!shown) return;
    shown.text = text;
    const asked = shown.text;
    if (asked.length > MOST_CARRIED) return;
    ask("strategy.inspect", { text: asked, house: { flags: houseFlags() } }).then(
      (inspection) => {
        if (shown.text !== asked) return;
        shown.mark(inspection);
        const failure = inspection.mistakes[0]?.failure;
        problem = failure && Problem.of(failure);
      },
      (thrown: unknown) => (problem = Problem.from(thrown)),
    );
  });
</script>

<div class="editor" {@attach start}></div>
<Notice {problem} />

<style>
  .editor {
    min-height: 12rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-small);
    background: var(--surface);
  }

  .editor:focus-within {
    outline: 3px solid var(--focus);
    outline-offset: 1px;
  }

  .editor :global {
    .cm-editor {
      max-height: 26rem;
      outline: none;
    }

    .cm-scroller {
      min-height: 12rem;
      font: 0.875rem/1.6 var(--code);
    }

    /* A phone zooms in on smaller text when it is touched. */
    @media (pointer: coarse) {
      .cm-scroller {
        font-size: 1rem;
      }
    }

    .cm-content {
      padding-block: 0.5rem;
      caret-color: var(--ink);
    }

    .cm-gutters {
      border: 0;
      border-radius: var(--radius-small) 0 0 var(--radius-small);
      background: var(--sunken);
      color: var(--muted);
    }

    .cm-tooltip {
      border: 1px solid var(--line-strong);
      background: var(--surface);
      color: var(--ink);
    }

    .cm-tooltip-autocomplete > ul {
      max-width: min(30rem, 85vw);
    }

    .cm-completionDetail {
      font-family: var(--text);
      font-style: normal;
    }

    .role-comment {
      color: var(--muted);
    }

    .role-keyword {
      color: var(--series-2);
    }

    .role-bet {
      color: var(--good);
      font-weight: 700;
    }

    .role-fact {
      color: var(--series-0);
    }

    .role-value {
      color: var(--series-1);
    }
  }
</style>
