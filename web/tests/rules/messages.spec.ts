/** A message is where the user is looking, in the page's words. */

import { linkTo, standing } from "../support/analyze.ts";
import { button, openSave } from "../support/games.ts";
import { expectFault, tap, usual } from "../support/hands.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a wrong value is marked, explained under its field, and cleared when mended", async ({
  page,
}) => {
  await page.goto(linkTo("bet 5 on field", { rolls: "1" }));
  const bankroll = page.getByLabel("Bankroll ($)");
  await bankroll.fill("lots");
  await expectFault(bankroll, "for “Bankroll”");
  await expectAccessible(page);
  await tap(usual(page, "bankroll", "300"));
  await expect(standing(page)).toHaveText("Exact");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(bankroll).not.toHaveAttribute("aria-invalid");

  await page.goto("#/optimize?bankroll=100");
  await page.getByLabel("Leave with").fill("90");
  await expectFault(page.getByLabel("Leave with"), "“Leave with” is the cash to leave with");
});

test("a link's wrong setting is one tap away, though its field was folded up", async ({ page }) => {
  await page.goto(linkTo("bet 5 on field", { rolls: "1", sessions: "many" }));
  await tap(button(page, "Show me"));
  await expectFault(page.getByLabel("Sessions", { exact: true }), "many");

  await page.goto("#/log");
  await page.getByLabel("Your rolls").fill("3 4\n5 6");
  await tap(button(page, "Show me"));
  await expectFault(page.getByRole("radio", { name: "Automatic" }), "“Reading” totals");
});

test("a remark names controls, and a mistake names its system", async ({ page }) => {
  await page.goto(linkTo("bet 5 on field", { rolls: "1", minimum: "10" }));
  await expect(page.locator(".answer")).toContainText("or lower “Table minimum”");
  await page.goto(`${linkTo("\n\n\nbet 5 on feild")}&strategy=paroli`);
  await expect(page.getByRole("alert").first()).toContainText("Line 4 of mine.craps");
});

test("a dialog marks its own field, and a refused save is told at its button", async ({ page }) => {
  await page.goto("#/casino?seed=friday");
  await tap(button(page, "New table"));
  const bankroll = page.getByLabel("Bankroll, in dollars");
  await bankroll.fill("lots");
  await tap(button(page, "Sit down"));
  await expectFault(bankroll, "lots");
  await bankroll.fill("20");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await tap(button(page, "Cancel"));

  await openSave(page, "{}");
  const refusal = page.getByLabel("Saving").getByRole("alert");
  await expect(refusal).toContainText("not a saved game");
  await expect(refusal).not.toContainText("--");
  await expect(refusal).toBeInViewport();
});

test("after a failed load of the engine, Try again brings the fields too", async ({ page }) => {
  await page.route(/\.wasm$/, (route) => route.abort());
  await page.goto("#/analyze?strategy=pass-line&rolls=1");
  await expect(page.getByRole("alert").first()).toContainText("could not be loaded");
  await page.unrouteAll();
  await tap(button(page, "Try again"));
  await expect(standing(page)).toHaveText("Exact");
  await expect(page.getByLabel("Bankroll ($)")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Strategy" })).toContainText("on pass");
});

test("a typed bet that the table refuses is told in its dialog", async ({ page }) => {
  await page.goto("#/casino?seed=friday");
  await tap(button(page, "Type a bet"));
  await page.getByLabel("Your bet").fill("bet 5 on come");
  await tap(button(page, "Say it"));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("while the point is on");
  await tap(button(page, "Cancel"));
  await expect(page.locator(".dock")).not.toContainText("while the point is on");
});
