/** The controls on show, so that a problem can find the one that would mend it, and use its name. */

import { getContext, setContext } from "svelte";

import type { Problem } from "../engine/problem";

/** Whatever changes one setting. */
export interface Control {
  setting: string;
  label: string;
  /** Brings it into view, with the focus. */
  reach: () => void;
}

/** What is said for settings that only a command line has. */
const UNOFFERED: Partial<Record<string, string>> = { json: "the JSON", save: "“Save”" };

/** The controls of a page, or of a dialog box over it. */
class Panel {
  controls = $state.raw<Control[]>([]);
  /** The problems that are waiting to be mended. */
  problems = $state.raw<Problem[]>([]);

  constructor(readonly isDialog: boolean) {}

  /** Returns the control that is likeliest to mend `problem`. */
  controlFor(problem: Problem | undefined): Control | undefined {
    return problem?.settings.map((setting) => this.#control(setting)).find(Boolean);
  }

  /** Returns the engine's words with each flag, and any placeholder after it, as its control's name. */
  worded(text: string): string {
    return text.replace(
      /(?<![^\s(])--([a-z]+(?:-[a-z]+)*)(?: [A-Z]+\b|(=))?/g,
      (_, setting: string, equals?: string) => {
        const label = this.#control(setting)?.label.replace(/ \(.*\)$|,.*$/, "");
        const words = label ? `“${label}”` : (UNOFFERED[setting] ?? setting.replaceAll("-", " "));
        return equals ? `${words} ` : words;
      },
    );
  }

  #control(setting: string): Control | undefined {
    return this.controls.find((control) => control.setting === setting);
  }
}

const page = new Panel(false);

/** Returns the controls among which a component stands. */
export function getPanel(): Panel {
  return getContext<Panel | undefined>(Panel) ?? page;
}

/** Gives a dialog box controls of its own. */
export function openPanel(): void {
  setContext(Panel, new Panel(true));
}
