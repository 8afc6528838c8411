import { address, type Flags } from "../browser/address.svelte";

/** Makes `flags` all that the address says. With `replace`, Back skips the address as it was. */
export function setFlags(flags: Flags, { replace = false } = {}): void {
  const names = new Set([...address.flags, ...flags].map(([name]) => name));
  const valuesOf = (name: string) =>
    flags.filter(([flag]) => flag === name).map(([, value]) => value);
  address.change(Object.fromEntries([...names].map((name) => [name, valuesOf(name)])), { replace });
}

/** Returns `flags` without those called any of `names`. */
export function without(flags: Flags, ...names: string[]): Flags {
  return flags.filter(([name]) => !names.includes(name));
}

/** Returns the fields of a form as flags, leaving out the blank ones. */
export function filled(fields: Record<string, string | undefined>): Flags {
  return Object.entries(fields).flatMap(([name, value]): Flags =>
    value?.trim() ? [[name, value]] : [],
  );
}

/** Returns whether two links say the same, in any order. */
export function sameFlags(first: Flags, second: Flags): boolean {
  const spelt = (flags: Flags) => JSON.stringify(flags.toSorted());
  return spelt(first) === spelt(second);
}
