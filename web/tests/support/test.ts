import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

/** A test that also fails if the page throws, opens an alert box or asks anything of another host. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error.stack)));
    page.on("dialog", (dialog) => faults.push(`an alert box: ${dialog.message()}`));
    page.on("request", (request) => {
      const own = [baseURL ?? "about:", "blob:", "data:", "file:"];
      if (!own.some((start) => request.url().startsWith(start))) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Firefox does not tell Playwright of a download from memory, so its folder is watched. */
async function savedIn(folder: string, button: Locator) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  await button.click();
  // It writes to a `.part` file, beside an empty one of the final name.
  const isWhole = (name: string) =>
    !name.endsWith(".part") &&
    Boolean(statSync(join(folder, name), { throwIfNoEntry: false })?.size);
  await expect.poll(() => readdirSync(folder).map(isWhole)).toEqual([true]);
  const [name = ""] = readdirSync(folder);
  return { name, bytes: readFileSync(join(folder, name)) };
}

/** Chromium drops a page's eleventh download in a second, which only a test can ask for. */
const DOWNLOADS_APART_MS = 110;
let lastDownload = -Infinity;

/** Presses `button`, and returns the file that the browser then downloads. */
export async function downloaded(button: Locator): Promise<{ name: string; bytes: Buffer }> {
  const folder = test.info().project.use.launchOptions?.downloadsPath;
  if (folder) return savedIn(folder, button);
  await setTimeout(Math.max(0, lastDownload + DOWNLOADS_APART_MS - performance.now()));
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  lastDownload = performance.now();
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Presses `button`, and picks a file in the chooser that opens. */
export async function choose(button: Locator, name: string, contents: string | Buffer) {
  const [chooser] = await Promise.all([button.page().waitForEvent("filechooser"), button.click()]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}

/** Fails on any serious finding of axe, and if the page scrolls sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const findings = serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(findings).toEqual([]);
  const { scrollWidth, clientWidth } = await page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    return { scrollWidth, clientWidth };
  });
  expect(scrollWidth).toBeLessThanOrEqual(clientWidth);
}
