/** Advice, a trip and a side bet of one's own, by tapping alone. */

import { button } from "../support/games.ts";
import { tap, usual } from "../support/hands.ts";
import { program } from "../support/program.ts";
import { downloaded, expect, expectAccessible, test } from "../support/test.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("the front page's question is answered by tapping alone", async ({ page }) => {
  test.slow();
  await page.goto("#/");
  for (const [setting, value] of Object.entries({ bankroll: "200", minimum: "25", hours: "1" })) {
    await tap(usual(page, setting, value));
  }
  await tap(page.getByText("Leave ahead"));
  await tap(page.getByRole("link", { name: "Tell me" }));
  const headline = page.getByRole("heading", { name: /If you play, .* walks away ahead/ });
  await expect(headline).toBeInViewport({ timeout: 120_000 });
  await expect(page.getByText("Not playing is safest.")).toBeVisible();
  await expect(page.getByText("With $200, until 1 hour")).toBeVisible();
  await expect(page.getByText("Open with")).toHaveCount(5);
  await expectAccessible(page);
});

test("a trip has the program's figures, and a refusal stands by its field", async ({ page }) => {
  await page.goto("#/trip?strategy=pass-line&bankroll=1000&hours=1&comps=20%25");
  await tap(usual(page, "days", "2"));
  await tap(usual(page, "buy-in", "100"));
  await expect(page.getByText(/After day 2 you typically have/)).toBeVisible();
  await expect(page.getByText(/starts with up to \$100/)).toBeVisible();
  const { printed } = program(
    "craps trip pass-line --bankroll 1000 --hours 1 --comps 20% --days 2 --buy-in 100 --json",
  );
  const { bytes } = await downloaded(button(page, "JSON"));
  const allIn = (json: string) => Number(/"mean_net_all_in": ?([-\d.]+)/.exec(json)?.[1]);
  expect(allIn(bytes.toString())).toBeCloseTo(allIn(printed), 9);
  await expectAccessible(page);

  await page.getByRole("textbox", { name: "Buy-in" }).fill("2");
  await expect(page.getByRole("alert")).toContainText("under the table minimum");
  await expect(page.getByRole("alert")).not.toContainText("--");
  await expect(page.getByRole("textbox", { name: "Buy-in" })).toHaveAttribute(
    "aria-invalid",
    "true",
  );
});

test("a side bet shows its edge as it is typed, and follows the user", async ({ page }) => {
  await page.goto("#/odds");
  await tap(page.getByRole("button", { name: "House rules" }));
  await tap(page.getByText("Side bets"));
  await tap(button(page, "Write one"));
  const rule = page.getByLabel("Rule, run after each roll");
  await rule.fill("if roll == 7: pay cash\nlose");
  await expect(page.getByRole("dialog")).toContainText(/line 1: .*cannot read .?cash/i);
  await rule.fill("if roll == 7: pay 3\nlose");
  await expect(page.getByRole("dialog")).toContainText("House edge 33.333% = 1/3");
  await tap(button(page, "+ low dice"));
  await expectAccessible(page);
  await tap(button(page, "Use these rules"));
  await expect(page.getByRole("row", { name: /^low dice/ })).toContainText("5.56%");
  await page.reload();
  await expect(page.getByRole("row", { name: /^my bet 1/ })).toContainText("33.33%");
});
