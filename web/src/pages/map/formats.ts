/** What a map can be downloaded as. */

import type { OfferedFormat } from "$engine/types";

import type { Flags } from "../../browser/address.svelte";

export interface Download {
  label: string;
  note: string;
  /** What follows the map's name in the name of the file. */
  ending: string;
  /** The view that it is always in. Without one, it is in the view on the screen. */
  view?: "master" | "player";
  flags?: Flags;
}

export const FOR_THE_TABLE: Download[] = [
  { label: "Map and key", note: "PDF, for you", ending: "-master.pdf", view: "master" },
  { label: "Handout", note: "PDF, for the players", ending: "-player.pdf", view: "player" },
  { label: "Tabletop scene", note: "Foundry and others", ending: ".dd2vtt", view: "player" },
];

export const BARE_PNG: Download = {
  label: "Bare PNG",
  note: "For Roll20",
  ending: "-bare.png",
  view: "player",
  flags: [["bare", ""]],
};

export function asDownload({ name, purpose, extension }: OfferedFormat): Download {
  return { label: name, note: purpose, ending: `.${extension}` };
}
