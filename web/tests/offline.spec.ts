import type { Page } from "@playwright/test";

import { button } from "./support/games.ts";
import { visit } from "./support/hands.ts";
import { JOBS } from "./support/jobs.ts";
import { serveSite } from "./support/site.ts";
import { test as base, downloaded, expect } from "./support/test.ts";

const test = base.extend<{ site: Awaited<ReturnType<typeof serveSite>> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from here
  site: async ({}, use) => {
    const site = await serveSite();
    await use(site);
    site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
});

test.use({ serviceWorkers: "allow", contextOptions: { reducedMotion: "reduce" } });

const offline = (page: Page) => page.locator("[data-offline]");

test("after one visit and with no server, every page works and every format downloads", async ({
  page,
  site,
}) => {
  test.slow();
  await page.goto("#/odds");
  await expect(offline(page)).toHaveText("It works with no signal.");
  site.stop();
  await page.reload();
  for (const [address, job] of Object.entries(JOBS)) {
    await test.step(address, async () => {
      await page.goto(`#/${address}`);
      await job(page);
    });
  }

  await page.goto("#/map?seed=friday&rows=3&cols=4");
  await page.getByText("Other formats").click();
  const formats = page.getByLabel("Downloads").locator("button.button:not(.quiet)");
  await expect(formats.nth(9)).toBeVisible();
  for (const format of await formats.all()) {
    expect((await downloaded(format)).bytes.length).toBeGreaterThan(100);
  }
});

test("it can be installed, and a new release takes over with nothing lost", async ({
  page,
  site,
  context,
}) => {
  await page.goto("#/track");
  await button(page, "6").click();
  await expect(offline(page)).toHaveText("It works with no signal.");
  const tools = await context.newCDPSession(page);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  // A test's window is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await button(page, "This night").click();
  await page.getByLabel("Place", { exact: true }).fill("The Orle");
  site.release();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(offline(page)).toContainText("A new release");
  await page.getByLabel("Place", { exact: true }).pressSequentially("ans");
  await button(page, "Keep").click();
  // This tab has yet to load that page's script, which the server no longer has.
  await visit(page, "Odds");
  await expect(page.getByRole("row", { name: /^place 6/ })).toBeVisible();

  site.stop();
  await page.reload();
  await expect(page.locator("script[type=module]")).toHaveAttribute("src", /\.new\.js$/);
  await page.goto("#/track?night=all");
  await expect(page.getByRole("listitem")).toContainText(/The Orleans.*1 roll/s);
  await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);
});
