/** Nothing is lost by a tap. */

import { editor, linkTo, standing } from "../support/analyze.ts";
import { button } from "../support/games.ts";
import { isPhone, tap, usual, visit } from "../support/hands.ts";
import { expect, test } from "../support/test.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a system, a table and a bankroll follow the user to every page, and back", async ({
  page,
}) => {
  await page.goto(linkTo("bet 36 on field", { rolls: "1" }));
  await tap(usual(page, "bankroll", "300"));
  await tap(usual(page, "minimum", "15"));
  await visit(page, "Odds");
  await expect(page.getByRole("button", { name: "House rules" })).toContainText("$15 to");
  await visit(page, "Log");
  await expect(page.getByRole("rowheader")).toHaveText(["mine.craps"]);
  await visit(page, "Optimize");
  await expect(page.getByLabel("Start with")).toHaveValue("300");
  await tap(usual(page, "bankroll", "200"));
  await page.reload();
  await visit(page, "Analyze");
  await expect(editor(page)).toHaveText("bet 36 on field");
  await expect(page.getByLabel("Bankroll ($)")).toHaveValue("200");
  await expect(page.getByLabel("Rolls", { exact: true })).toHaveValue("1");
});

test("each tap is a step of the history, and a word that is typed is one", async ({ page }) => {
  await page.goto("#/optimize?bankroll=20");
  const bankroll = page.getByLabel("Start with");
  for (const minimum of ["5", "10", "15"]) await tap(usual(page, "minimum", minimum));
  await bankroll.press("End");
  await bankroll.pressSequentially(".00");
  await expect(page).toHaveURL(/bankroll=20.00/);
  await page.goBack();
  await expect(bankroll).toHaveValue("20");
  for (const minimum of ["10", "5", ""]) {
    await page.goBack();
    await expect(page.getByLabel("Table minimum")).toHaveValue(minimum);
  }
});

test("Back closes a dialog or the menu, and a closed dialog costs no Back", async ({ page }) => {
  await page.goto(linkTo("bet 36 on field", { rolls: "1" }));
  await tap(usual(page, "bankroll", "300"));
  await tap(button(page, "Add"));
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByLabel("Bankroll ($)")).toHaveValue("300");

  await tap(button(page, "Add"));
  await tap(button(page, "Close"));
  if (isPhone()) await tap(button(page, "Menu"));
  await page.goBack();
  await expect(page.getByLabel("Bankroll ($)")).toHaveValue("");
  await expect(page.getByRole("navigation")).toBeVisible({ visible: !isPhone() });
});

test("cells from a spreadsheet are pasted as text, and not as their picture", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/log");
  await page.getByLabel("Your rolls").fill("6 8\n");
  await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(8, 8);
    canvas.getContext("2d");
    const cells = { "text/plain": "9\n10\n", "image/png": await canvas.convertToBlob() };
    await navigator.clipboard.write([new ClipboardItem(cells)]);
  });
  await page.keyboard.press("ControlOrMeta+V");
  await expect(page.getByLabel("Your rolls")).toHaveValue("6 8\n9\n10\n");
  await expect(page).toHaveURL(/dice=rolls.txt/);
});

test("downloads that overlap all finish, each under its own name", async ({ page }) => {
  await page.goto("#/analyze?strategy=pass-line&shooters=1");
  await expect(standing(page)).toHaveText("Exact");
  const names: string[] = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  await page
    .getByRole("button", { name: /^(PNG|SVG) chart$/ })
    .evaluateAll((buttons: HTMLElement[]) => buttons.forEach((one) => one.click()));
  await expect.poll(() => names.toSorted()).toEqual(["chart.png", "chart.svg"]);
});

test("Undo in the editor stays within one system", async ({ page }) => {
  await page.goto("#/analyze?strategy=pass-line&strategy=martingale&rolls=1");
  await editor(page).fill("bet 7 on field");
  await tap(button(page, "Remove my-pass-line.craps"));
  await expect(editor(page)).toContainText("wager");
  await editor(page).press("ControlOrMeta+Z");
  await expect(page).toHaveURL(/analyze\?strategy=martingale&rolls=1$/);
});

test("Space rolls after a click, and a reload keeps the log and the dice", async ({ page }) => {
  await page.goto("#/casino?seed=friday");
  await expect(button(page, "Roll")).toBeVisible();
  await expect(page.locator(".dice")).toHaveCount(0);
  await tap(page.locator("[data-bet=pass]"));
  await tap(button(page, "Press"));
  await page.keyboard.press("Space");
  await expect(page.locator("[data-shooter]")).toHaveText("Shooter: 1 roll");
  await expect(page.locator("[data-bet=pass]")).toHaveAccessibleName("$10 on pass");
  const log = page.getByLabel("Bets and rolls");
  const [written, call] = [
    await log.textContent(),
    await page.locator(".dock [data-call]").textContent(),
  ];
  await page.reload();
  await expect(log).toHaveText(written ?? "");
  await expect(page.locator(".dock [data-call]")).toHaveText(call ?? "");
});

test("the classic game's closing message outlasts Space and its dialog", async ({ page }) => {
  await page.goto("#/craps?name=Ada&seed=friday");
  await tap(button(page, "Roll"));
  await expect(page.getByLabel("The rolls of this game")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(page.getByRole("dialog")).toContainText("you LOST!");
  await page.keyboard.press("Space");
  await tap(button(page, "Close"));
  await expect(page.getByLabel("The game", { exact: true })).toContainText("you LOST!");
});
