/** Files that travel in the link: the flag `file.NAME` holds the text of the file NAME. */

import { address, type Changes, type Flags } from "./address.svelte";
import { KILOBYTE } from "./files";

/** The most of one file that a link carries. */
export const MOST_CARRIED = 64 * KILOBYTE;

const PREFIX = "file.";

/** Returns whether `flag` carries a file. */
export function isCarried(flag: string): boolean {
  return flag.startsWith(PREFIX);
}

/** Returns the text of the file `name`, if the link carries it. */
export function carried(name: string): string | undefined {
  return address.get(PREFIX + name);
}

/** Returns the change that puts a file in the link or, with no text, takes it out. */
export function carry(name: string, text: string | undefined): Changes {
  return { [PREFIX + name]: text === undefined ? undefined : [text] };
}

/** Returns those of `all` that carry the files which `flags` name. */
function filesAmong(all: Flags, flags: Flags): Flags {
  return all.filter(([name]) => flags.some(([, value]) => name === PREFIX + value));
}

/** Returns `flags` without the files that none of them names. */
export function inUse(flags: Flags): Flags {
  const own = flags.filter(([name]) => !isCarried(name));
  return [...own, ...filesAmong(flags, own)];
}

/** Returns the flags of the link that carry the files which `flags` name. */
export function filesOf(flags: Flags): Flags {
  return filesAmong(address.flags, flags);
}
