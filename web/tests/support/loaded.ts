import { gzipSync } from "node:zlib";

import type { Page } from "@playwright/test";

import { editor, standing } from "./analyze.ts";

/** Starts to count what `page` loads. Returns a way to ask for the gzipped bytes so far. */
function weigh(page: Page): () => Promise<number> {
  const bodies: Promise<Buffer>[] = [];
  page.on("response", (response) => {
    if (response.url().startsWith("http")) bodies.push(response.body());
  });
  return async () => {
    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body, { level: 9 }).length);
    return sizes.reduce((sum, size) => sum + size);
  };
}

/** Opens the analyser, and returns the gzipped bytes of its first answer, its editor and its fonts. */
export async function gzippedWithEditorAndFonts(page: Page): Promise<number> {
  const weight = weigh(page);
  await page.goto("#/analyze");
  await Promise.all([standing(page).waitFor(), editor(page).waitFor()]);
  await page.evaluate(() => document.fonts.ready);
  return weight();
}

/**
 * Opens the analyser, and returns the gzipped bytes of all that its first answer needs. The fonts
 * and the editor are held back, which shows that the answer does not wait for them.
 */
export async function gzippedBeforeFirstAnswer(page: Page): Promise<number> {
  const weight = weigh(page);
  await page.route(/\.woff2$|\/editor-[^/]*\.js$/, () => undefined);
  await page.goto("#/analyze", { waitUntil: "commit" });
  await standing(page).waitFor();
  return weight();
}
