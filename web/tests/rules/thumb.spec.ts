/** A thumb is enough. */

import type { Page } from "@playwright/test";

import { button } from "../support/games.ts";
import { isPhone, tap, usual } from "../support/hands.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const spot = (page: Page, bet: string) => page.locator(`[data-bet="${bet}"]`);

async function ownRoll(page: Page, key: string) {
  await tap(button(page, "Own dice"));
  await tap(button(page, key));
  await expect(page.getByRole("dialog")).toBeHidden();
}

async function expectPassLineClear(page: Page) {
  const [line, dock] = [
    await spot(page, "pass").boundingBox(),
    await page.locator(".dock").boundingBox(),
  ];
  expect((line?.y ?? NaN) + (line?.height ?? NaN)).toBeLessThanOrEqual(dock?.y ?? NaN);
}

test("the minimum, the bankroll and the hours take a tap each", async ({ page }) => {
  await page.goto("#/analyze?strategy=pass-line");
  for (const [setting, value] of Object.entries({ bankroll: "300", minimum: "10", hours: "1" })) {
    await tap(usual(page, setting, value));
  }
  await expect(page.locator(".catch")).toContainText(/\$300.*1 hour/);
  await expect(page.getByRole("button", { name: "House rules" })).toContainText("$10 to");
});

test("the chips are real, the pass line is clear of the dock, and the dice are in view", async ({
  page,
}) => {
  await page.goto("#/casino?seed=friday&minimum=15");
  const chips = page.getByRole("radiogroup").getByRole("radio");
  for (const [place, amount] of ["$1", "$5", "$25", "$100", "$500"].entries()) {
    await expect(chips.nth(place)).toHaveAccessibleName(amount);
  }
  await tap(spot(page, "pass"));
  await expect(spot(page, "pass")).toHaveAccessibleName("$15 on pass");
  await expectPassLineClear(page);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  const scrolled = await page.evaluate(() => (scrollTo(0, 200), scrollY));
  await ownRoll(page, "2 and 2");
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  await tap(button(page, "Roll"));
  await expect(page.locator(".dock .dice").first()).toBeInViewport({ ratio: 1 });
});

test("long amounts and a coach leave the pass line clear of the dock", async ({ page }) => {
  await page.goto("#/casino?seed=friday&coach=pass-line&minimum=2500&bankroll=250000");
  await tap(button(page, "Do it"));
  await ownRoll(page, "3");
  await tap(button(page, "Do it"));
  await expect(page.locator("[data-cash]")).toHaveText("$245,000");
  await expectPassLineClear(page);
  await expectAccessible(page);
});

test("a bet is picked out without being raised, and a travelled don't come comes down", async ({
  page,
}) => {
  await page.goto("#/casino?seed=friday");
  await tap(spot(page, "place 8"));
  await ownRoll(page, "4");
  await tap(spot(page, "dont come"));
  await ownRoll(page, "9");

  await tap(spot(page, "place 8"));
  await expect(page.locator("[data-caption]")).toContainText("place 8 $6");
  await tap(spot(page, "place 8"));
  await expect(spot(page, "place 8")).toHaveAccessibleName("$12 on place 8");

  const narrowest = await page
    .locator("[data-bet]")
    .evaluateAll((spots) => Math.min(...spots.map((one) => one.clientWidth)));
  expect(narrowest).toBeGreaterThanOrEqual(isPhone() ? 38 : 44);
  await tap(spot(page, "dont come odds 9"));
  await tap(button(page, "Take down"));
  await expect(spot(page, "dont come odds 9")).toBeHidden();
  await expect(page.locator("[data-cash]")).toHaveText("$488");
});

test("a coach shows the missing chips, counts a slip, and makes the bets at a tap", async ({
  page,
}) => {
  await page.goto("#/casino?seed=friday");
  await tap(button(page, "New table"));
  await page.getByLabel("Coach me").selectOption("iron-cross");
  await tap(button(page, "Sit down"));
  await ownRoll(page, "4");
  await expect(spot(page, "place 6")).toHaveAccessibleName("place 6; $12 missing");
  await expect(page.getByLabel("Coach", { exact: true })).toContainText("$12 on place 6");
  await expectAccessible(page);
  await ownRoll(page, "6");
  await expect(page.getByLabel("Bets and rolls")).toContainText(
    "$12 on place 6 would have paid $14",
  );
  await expect(page.getByLabel("Coach", { exact: true })).toContainText("1 slip:");

  await tap(button(page, "Undo"));
  await tap(button(page, "Do it"));
  await expect(spot(page, "place 6")).toHaveAccessibleName("$12 on place 6");
  await page.reload();
  await expect(page.getByLabel("Coach", { exact: true })).toContainText(
    "0 slips: your table is as",
  );
});
