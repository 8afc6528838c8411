/** What is shown is what is meant. */

import { editor, standing } from "../support/analyze.ts";
import { button } from "../support/games.ts";
import { tap, usual } from "../support/hands.ts";
import { expect, test } from "../support/test.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a built system keeps its chips, takes the headline, and follows the table", async ({
  page,
}) => {
  await page.goto("#/analyze?rolls=1");
  const pass = page.getByRole("dialog").locator("[data-bet=pass]");
  await tap(button(page, "Build with chips"));
  await tap(pass);
  await expect(pass).toHaveAccessibleName("$5 on pass");
  await page.keyboard.press("Escape");
  await tap(button(page, "Build with chips"));
  await tap(button(page, "See what it does"));
  await expect(page.locator(".headline")).toHaveText(/^my-system.craps walks away ahead in 49/);

  await tap(usual(page, "minimum", "25"));
  // The pass line costs 7/495 of $25.
  await expect(page.locator(".catch")).toContainText("loses $0.35 a session");
  await tap(button(page, "Build with chips"));
  await expect(pass).toHaveAccessibleName("$25 on pass");
  await tap(pass);
  await tap(button(page, "See what it does"));
  await expect(editor(page)).toContainText("bet 2 * unit on pass");
  await expect(page.getByRole("button", { name: /^Remove/ })).toHaveCount(0);
});

test("a link may have a tracker's tag, or spell a choice in capitals", async ({ page }) => {
  await page.goto("#/optimize?bankroll=100&goal=200&side=PASS&utm_source=forum&fbclid=x");
  await expect(page.getByRole("radio", { name: "Pass", exact: true })).toBeChecked();
  await expect(page.getByRole("heading", { name: /49\.71%/ })).toBeVisible();
});

test("the first bet of the best play is the one on its card", async ({ page }) => {
  await page.goto("#/optimize");
  const bet = await page.locator("tr[aria-current=true] td").last().innerText();
  await expect(page.locator(".banner")).toContainText(`begin with ${bet}.`);
});

test("the chart of sessions says what it counts, and has a scale", async ({ page }) => {
  await page.goto("#/analyze?strategy=pass-line&shooters=1");
  await expect(standing(page)).toHaveText("Exact");
  await tap(page.getByText("How long sessions last"));
  await expect(page.locator(".scale")).toHaveText(["100%", "75%", "50%", "25%", "0%"]);
});

test("each simulation has new dice, and the game beside it keeps its own", async ({ page }) => {
  await page.goto("#/craps?name=Ada&seed=friday&games=1000");
  await expect(page.locator(".seed")).toHaveText("Seed friday");
  await tap(button(page, "Simulate"));
  await tap(usual(page, "games", "1,000"));
  await tap(button(page, "Play them"));
  await expect(page.locator(".seed")).toHaveText(/^Seed \d+$/);
  await tap(button(page, "Roll"));
  await expect(page.getByLabel("The rolls of this game")).toContainText("Ada rolled 1 + 3");
});
