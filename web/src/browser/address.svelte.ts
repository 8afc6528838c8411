/** The address of the page: `#/PATH?FLAG=VALUE&...`, with the names of the program's flags. */

import { record } from "./layers";
import { continuesTyping } from "./typing";

/** Flags and their values, in order. A flag may come more than once. */
export type Flags = [name: string, value: string][];

/** New values for some flags. Nothing, or an empty text, takes a flag out. */
export type Changes = Record<string, string | string[] | undefined>;

/** What other sites add to a link to follow their readers. None is a setting. */
const TRACKING = /^(utm_\w+|\w+clid|[gw]braid|igsh\w*|mc_[ce]id|_ga|_gl|ref|ref_\w+|si|share_id)$/;

/** Browsers refuse to change an address too often. */
const WRITE_DELAY_MS = 120;

/** Returns the link to a page with some settings. */
export function link(path: string, flags: Flags | Record<string, string> = []): string {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is never changed
  const query = new URLSearchParams(flags).toString();
  return `#/${path}${query && "?"}${query}`;
}

function isDamaged(query: string): boolean {
  try {
    // A percentage typed by hand, as in `treasure=20%`, is no damage.
    decodeURIComponent(query.replace(/%(?=&|$)/g, ""));
    return false;
  } catch {
    return true;
  }
}

class Address {
  path = $state("");
  flags = $state.raw<Flags>([]);
  /** Whether part of the link that was followed could not be read. */
  damaged = $state(false);

  /** Whether the user has changed a setting since a link was followed. */
  isEdited = false;

  /** The address that waits to be written, while typing goes on. */
  #unwritten: string | undefined;
  #pause: number | undefined;

  constructor() {
    this.#read();
    addEventListener("hashchange", () => {
      this.#read();
    });
  }

  /** The whole address, for sharing. */
  get href(): string {
    return location.href.replace(/#.*/s, "") + link(this.path, this.flags);
  }

  /** Returns the last value of a flag. */
  get(name: string): string | undefined {
    return this.all(name).at(-1);
  }

  /** Returns every value of a flag. */
  all(name: string): string[] {
    return this.flags.filter(([flag]) => flag === name).map(([, value]) => value);
  }

  /** Changes some flags. With `replace`, Back does not stop at the address as it was. */
  change(changes: Changes, { replace = false } = {}): void {
    let flags = this.flags;
    for (const [name, value] of Object.entries(changes)) {
      const values = value === undefined || value === "" ? [] : [value].flat();
      const place = flags.findIndex(([flag]) => flag === name);
      flags = flags.filter(([flag]) => flag !== name);
      flags.splice(place < 0 ? flags.length : place, 0, ...values.map((one) => pair(name, one)));
    }
    if (link("", flags) === link("", this.flags)) return;
    this.flags = flags;
    this.damaged = false;
    this.isEdited = true;

    const url = link(this.path, flags);
    if (!replace && !continuesTyping()) {
      this.#write();
      record(url, true);
    } else {
      this.#unwritten = url;
      if (replace || this.#pause === undefined) this.#write();
    }
  }

  #write(): void {
    clearTimeout(this.#pause);
    this.#pause = undefined;
    if (this.#unwritten === undefined) return;
    record(this.#unwritten, false);
    this.#unwritten = undefined;
    this.#pause = window.setTimeout(() => this.#write(), WRITE_DELAY_MS);
  }

  #read(): void {
    this.#unwritten = undefined;
    this.isEdited = false;
    const [, path = "", query = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
    this.path = path;
    this.flags = [...new URLSearchParams(query)].filter(([name]) => !TRACKING.test(name));
    this.damaged = isDamaged(query);
  }
}

function pair(name: string, value: string): Flags[number] {
  return [name, value];
}

export const address = new Address();
