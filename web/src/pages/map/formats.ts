/** What a map can be downloaded as. */

import type { OfferedFormat } from "$engine/types";

import type { Flags } from "../../browser/address.svelte";

export interface MapFile {
  label: string;
  note: string;
  /** What follows the map's name in the name of the file. */
  ending: string;
  /** The view that it is always in. Without one, it is in the view on the screen. */
  view?: "master" | "player";
  flags?: Flags;
}

export const FOR_THE_TABLE: MapFile[] = [
  { label: "Map and key", note: "PDF, for you", ending: "-master.pdf", view: "master" },
  { label: "Handout", note: "PDF, for the players", ending: "-player.pdf", view: "player" },
  { label: "Tabletop scene", note: "Universal VTT", ending: ".dd2vtt", view: "player" },
];

export const OF_A_PLAN: MapFile[] = [
  { label: "Adventure file", note: "To open and change again", ending: ".json", view: "master" },
  { label: "Foundry module", note: "Scenes and a journal", ending: ".foundry.zip", view: "master" },
];

export const BARE_PNG: MapFile = {
  label: "Bare PNG",
  note: "For Roll20",
  ending: "-bare.png",
  view: "player",
  flags: [["bare", ""]],
};

export function asDownload({ name, purpose, extension }: OfferedFormat): MapFile {
  return { label: name, note: purpose, ending: `.${extension}` };
}
