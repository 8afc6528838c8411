/** The main job of each page, as any browser must do it, with a signal or with none. */

import type { Page } from "@playwright/test";

import { download, editor, standing } from "./analyze.ts";
import { button, save } from "./games.ts";
import { program } from "./program.ts";
import { downloaded, expect } from "./test.ts";

const text = async (page: Page, name: string | RegExp) =>
  (await downloaded(page.getByRole("button", { name }).first())).bytes.toString("latin1");

/** Each begins on the page that its key names, which follows `#/` in an address. */
export const JOBS: Record<string, (page: Page) => Promise<void>> = {
  async ""(page) {
    await expect(page.getByRole("term").first()).toHaveText("Walk away ahead");
  },

  async "analyze?strategy=pass-line&rolls=1"(page) {
    await editor(page).fill("bet 36 on field");
    await expect(page.locator(".headline")).toContainText(
      "my-pass-line.craps walks away ahead in 44",
    );
    await expect(standing(page)).toHaveText("Exact");
    expect((await download(page, "CSV")).toString()).toContain("my-pass-line.craps");
    expect((await download(page, "PNG chart")).toString("latin1", 1, 4)).toBe("PNG");
  },

  async "advise?bankroll=100&rolls=10&aim=ahead"(page) {
    await expect(page.getByText("Open with")).toHaveCount(5, { timeout: 60_000 });
    expect(await text(page, "JSON")).toContain("gives_up");
  },

  async "trip?strategy=pass-line&days=2&rolls=1"(page) {
    await expect(page.getByRole("heading", { name: /ahead in 24\.3% of trips/ })).toBeVisible();
    expect(await text(page, "JSON")).toContain("wallet_by_day");
  },

  async "optimize?bankroll=100&goal=200&side=pass"(page) {
    await expect(page.getByRole("heading", { name: /49\.71%/ })).toBeVisible();
    expect(await text(page, "Strategy")).toContain("on pass");
  },

  async "log?strategy=pass-line"(page) {
    await page.getByLabel("Your rolls").fill("3-4 5-6 2-2 1-3 1-1");
    await expect(page.getByRole("row", { name: /^pass-line \+\$20 / })).toBeVisible();
    expect(await text(page, "audit as SVG")).toContain("<svg");
  },

  async track(page) {
    for (const key of ["2 and 2", "9"]) await button(page, key).click();
    await expect(page.locator("[data-tally]")).toContainText("2 rolls");
    await page.reload();
    await expect(page.locator("[data-point]")).toHaveText("4");
    expect(await text(page, "CSV")).toMatch(/,4,2,2,.*\n.*,9,,,/);
  },

  async "casino?seed=friday"(page) {
    await page.locator("[data-bet=pass]").click();
    await page.keyboard.press("Space");
    await expect(page.locator("[data-shooter]")).toHaveText("Shooter: 1 roll");
    await page.reload();
    const { files } = program("craps casino --seed friday --save a.json", {
      input: "bet 5 on pass\nroll\n",
    });
    expect((await save(page)).toString()).toBe(files["a.json"]?.toString());
  },

  async "craps?name=Ada&seed=friday&games=1000"(page) {
    await button(page, "Roll").click();
    await expect(page.getByLabel("The rolls of this game")).toContainText("Ada rolled 1 + 3");
    await expect(page.getByRole("cell").first()).toHaveText("1,000");
  },

  async odds(page) {
    await expect(page.getByRole("row", { name: /^place 6/ })).toContainText("1.52% = 1/66");
  },

  async "dungeon?seed=friday"(page) {
    await page.getByRole("button", { name: /^Go /, disabled: false }).first().click();
    await expect(page.locator("[data-moves]")).toHaveText("1");
    expect((await save(page)).toString()).toContain('"game": "dungeon"');
  },

  async "map?seed=friday&rows=3&cols=4"(page) {
    await expect(page.getByRole("img", { name: /^The map of/ })).toBeVisible();
    expect(await text(page, /PDF/)).toMatch(/^%PDF/);
  },
};
