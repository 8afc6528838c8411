/** CodeMirror, with the colours, completions and mistakes that the engine finds. */

import { autocompletion, type CompletionContext } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { Completion, Inspection } from "$engine/types";

const recolour = StateEffect.define<DecorationSet>();

const colours = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(recolour))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;
  #completions: Completion[] = [];

  constructor(parent: HTMLElement, label: string, onedit: (text: string) => void) {
    const listen = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) onedit(state.doc.toString());
    });
    this.#extensions = [
      lineNumbers(),
      history(),
      colours,
      autocompletion({ override: [(context) => this.#complete(context)], icons: false }),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      listen,
    ];
    this.#view = new EditorView({ parent, extensions: this.#extensions });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Text from outside begins a history of its own, so that Undo never brings in another system. */
  set text(doc: string) {
    if (doc.replace(/\r\n?/g, "\n") === this.text) return;
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
  }

  /** Shows what the engine found in the present text. */
  mark({ spans, mistakes, completions }: Inspection): void {
    this.#completions = completions;
    const marks = spans.map(({ from, to, role }) =>
      Decoration.mark({ class: `role-${role}` }).range(from, to),
    );
    const underline = mistakes.map((found) => ({
      from: found.from,
      to: found.to,
      severity: "error" as const,
      message: found.failure.message,
    }));
    this.#view.dispatch(setDiagnostics(this.#view.state, underline), {
      effects: recolour.of(Decoration.set(marks)),
    });
  }

  destroy(): void {
    this.#view.destroy();
  }

  /** Offers every word that begins as the last one typed does, or as the last two do. */
  #complete(context: CompletionContext) {
    if (context.matchBefore(/#.*/)) return null;
    for (const pattern of [/[a-z_]\w* \w+/i, /\b[a-z_]\w*/i]) {
      const typed = context.matchBefore(pattern);
      if (!typed) continue;
      const start = typed.text.toLowerCase();
      // A whole word needs no offer, which would take the Enter that is meant to end the line.
      if (!context.explicit && this.#completions.some(({ text }) => text === start)) return null;
      const fitting = this.#completions.filter(({ text }) => text.startsWith(start));
      if (fitting.length > 0) return offer(typed.from, fitting);
    }
    return context.explicit ? offer(context.pos, this.#completions) : null;
  }
}

function offer(from: number, words: Completion[]) {
  return { from, options: words.map(({ text, help }) => ({ label: text, detail: help })) };
}
