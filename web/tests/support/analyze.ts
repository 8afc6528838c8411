import type { Page } from "@playwright/test";

import { downloaded, expect } from "./test.ts";

export interface Analysis {
  results: {
    strategy: string;
    method: string;
    mean_net: number;
    p_ahead: number;
    distribution: { net: number; p: number }[];
    best?: { session: number; net: number };
    worst?: { session: number; net: number };
  }[];
}

/** Whether the answer on show is an estimate, exact, simulated or out of date. */
export const standing = (page: Page) => page.locator("[data-standing]");

export const editor = (page: Page) => page.getByRole("textbox", { name: "Strategy" });

export const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).click();

/** Returns the link to an analysis of one strategy of the user's own. */
export function linkTo(text: string, flags: Record<string, string> = {}): string {
  const query = new URLSearchParams({ strategy: "mine.craps", "file.mine.craps": text, ...flags });
  return `#/analyze?${query.toString()}`;
}

/** Waits for the full answer, and downloads it in `format`. */
export async function download(page: Page, format: string): Promise<Buffer> {
  await expect(standing(page)).toHaveText(/Exact|Simulated|Partly exact/);
  return (await downloaded(page.getByRole("button", { name: format, exact: true }))).bytes;
}

export async function answer(page: Page): Promise<Analysis> {
  return JSON.parse((await download(page, "JSON")).toString()) as Analysis;
}

/** Hands the page a file, as a drop or a paste does. */
export async function give(page: Page, how: "drop" | "paste", name: string, text: string) {
  await page.evaluate(
    ({ how, name, text }) => {
      const data = new DataTransfer();
      data.items.add(new File([text], name));
      const event =
        how === "drop"
          ? new DragEvent(how, { dataTransfer: data, bubbles: true })
          : new ClipboardEvent(how, { clipboardData: data, bubbles: true });
      document.body.dispatchEvent(event);
    },
    { how, name, text },
  );
}

/** Makes the page believe that the device has this many cores. */
export async function setCores(page: Page, cores: number): Promise<void> {
  await page.addInitScript((value) => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value });
  }, cores);
}
