/** The rolls that the page is about: a log, or else those of a seed. */

import type { NamedBytes, Query } from "$engine/types";

import { address, type Flags, link } from "../../browser/address.svelte";
import { carried, carry, MOST_CARRIED } from "../../browser/carried";
import { MEGABYTE, readBytes } from "../../browser/files";
import { ask } from "../../engine/pool";

const MOST_BYTES = 16 * MEGABYTE;

/** The file that typed rolls go in. */
const TYPED = "rolls.txt";

/** The rolls of a link that has no log. */
export const EXAMPLE = { seed: "1", length: "600" };

const READING_FLAGS = ["dice-as", "column", "sheet"];
const SEED_FLAGS = ["seed", "length", "sevens", "faces"];

/** A workbook or a long log, which no link can carry. It lasts until a reload. */
let held = $state.raw<NamedBytes & { typed?: string | undefined }>();

/** Returns the name of the log. `craps backtest` calls it `dice`, and `craps audit` calls it `log`. */
export function logName(): string | undefined {
  return address.get("dice") ?? address.get("log");
}

/** Returns the log, if it is open and the link does not carry it. */
export function heldLog(): typeof held {
  return held && held.name === logName() && carried(held.name) === undefined ? held : undefined;
}

/** Returns the text of the log, if it can be edited. */
export function logText(): string | undefined {
  return carried(logName() ?? "") ?? heldLog()?.typed;
}

/** Returns whether the flag called `name` is about the rolls, and not about playing them. */
export function isOfRolls(name: string): boolean {
  return ["dice", "log", `file.${logName() ?? ""}`, ...READING_FLAGS, ...SEED_FLAGS].includes(name);
}

/** Returns the flags that give the rolls, with any log as the value of `flag`. */
export function rollFlags(flag: "dice" | "log"): Flags {
  const name = logName();
  const flags = address.flags.filter(
    ([given]) => isOfRolls(given) && given !== "dice" && given !== "log",
  );
  if (name !== undefined) return [[flag, name], ...flags];
  return [...Object.entries(EXAMPLE).filter(([given]) => !address.get(given)), ...flags];
}

/** Returns the query for `flags`, with the log if they do not carry it. */
export function withLog(flags: Flags, log: NamedBytes | undefined): Query {
  return { flags, files: log ? [{ name: log.name, bytes: log.bytes }] : [] };
}

/** Puts a log, or with no name the example, in place of the rolls and of how to read them. */
export function useLog(name?: string, text?: string): void {
  const others = address.flags.filter(([flag]) => isOfRolls(flag));
  address.change({
    ...Object.fromEntries(others.map(([flag]) => [flag, undefined])),
    dice: name,
    ...(name === undefined ? {} : carry(name, text)),
  });
}

export function typeLog(typed: string): void {
  const [name, fits] = [
    logText() === undefined ? TYPED : (logName() ?? TYPED),
    typed.length <= MOST_CARRIED,
  ];
  held = fits ? undefined : { name, bytes: new TextEncoder().encode(typed), typed };
  const text = fits ? typed : undefined;
  if (typed === "") useLog();
  else if (name === logName()) address.change(carry(name, text));
  else useLog(name, text);
}

/** Comes here from another page, with the `text` of a log and some other `flags`. */
export function showLog(name: string, text: string, flags: Flags): void {
  const fits = text.length <= MOST_CARRIED;
  held = fits ? undefined : { name, bytes: new TextEncoder().encode(text), typed: text };
  const carrying: Flags = fits ? [[`file.${name}`, text]] : [];
  location.hash = link("log", [...flags, ["dice", name], ...carrying]);
}

/** Opens a log in the link if that can carry it, and otherwise holds it. */
export async function openLog(file: File): Promise<void> {
  const log = { name: file.name, bytes: await readBytes(file, MOST_BYTES) };
  // A workbook is no text, and the reader of logs says what is wrong with anything else.
  const text =
    file.size > MOST_CARRIED ? undefined : await ask("files.decode", log).catch(() => undefined);
  held = text === undefined ? log : undefined;
  useLog(log.name, text);
}
