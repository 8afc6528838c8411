/** The tracker, with one thumb. */

import type { Page } from "@playwright/test";

import { button, fillStore, MARKUP } from "../support/games.ts";
import { usual } from "../support/hands.ts";
import { program } from "../support/program.ts";
import { choose, downloaded, expect, expectAccessible, test } from "../support/test.ts";

test.use({ contextOptions: { reducedMotion: "reduce" }, timezoneId: "America/Los_Angeles" });

const key = (page: Page, roll: string) => button(page, roll.replace("-", " and "));
const tally = (page: Page) => page.locator("[data-tally]");

async function record(page: Page, rolls: string) {
  for (const roll of rolls.split(" ")) await key(page, roll).tap();
}

test("a hundred rolls take a tap each, and the mended night goes to the audit and the backtest", async ({
  page,
}) => {
  const { printed } = program("craps play --name Ada --seed 7 --games 40 --json");
  const { games } = JSON.parse(printed) as { games: { rolls: number[][] }[] };
  const rolls = games
    .flatMap((game) => game.rolls.map((dice) => dice.toSorted().join("-")))
    .slice(0, 100);
  expect(rolls).toHaveLength(100);

  await page.goto("#/track");
  await button(page, "This night").tap();
  await page.getByLabel("Follow a system").selectOption("pass-odds");
  await usual(page, "buy-in", "500").tap();
  await usual(page, "minimum", "10").tap();
  await button(page, "Keep").tap();
  await expect(page.locator("[data-system]")).toContainText("Next: $10 on pass");

  // The thumb goes where each key was at the start, so no key may ever move.
  const places = new Map<string, [number, number]>();
  for (const roll of new Set([...rolls, "12", "Undo"])) {
    const {
      x = NaN,
      y = NaN,
      width = NaN,
      height = NaN,
    } = (await key(page, roll).boundingBox()) ?? {};
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    expect(y + height).toBeLessThanOrEqual(640);
    places.set(roll, [x + width / 2, y + height / 2]);
  }
  for (const roll of [...rolls.with(40, "12"), "12", "Undo"]) {
    await page.touchscreen.tap(...(places.get(roll) ?? [NaN, NaN]));
  }
  await expect(page.locator("[data-call]")).toHaveText("Took back 12");
  await expect(tally(page)).toContainText("100 rolls");
  await button(page, "Mend roll 41, 12").tap();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: rolls[40]?.replace("-", " and ") })
    .tap();
  await expect(button(page, "Mend roll 41, 12")).toBeHidden();
  await page.reload();

  const files = {
    "a.txt": rolls.join(" "),
    "a.csv": (await downloaded(button(page, "CSV"))).bytes,
  };
  const [typed, tracked] = ["a.txt", "a.csv"].map((log) => {
    const words = `craps replay pass-odds --minimum 10 --dice ${log} --json`;
    return (JSON.parse(program(words, { files }).printed) as { net: number }).net;
  });
  expect(tracked).toBe(typed);
  const net = `${Number(typed) < 0 ? "-" : "+"}$${Math.abs(Number(typed))}`;
  await expect(page.locator("[data-system]")).toContainText(`pass-odds: ${net}.`);
  await expectAccessible(page);

  await button(page, "Audit and backtest").tap();
  await expect(page.getByText("100 rolls from night.txt").first()).toBeVisible();
  await expect(page.getByRole("row", { name: /^pass-odds/ })).toContainText(net);
});

test("nights add up, and download as a CSV that opens again", async ({ page }) => {
  await page.goto("#/track");
  for (const [place, out] of [
    [MARKUP, "420"],
    ["Downtown", "0"],
  ] as const) {
    await record(page, "7 2-2 9");
    await button(page, "This night").tap();
    await page.getByLabel("Place", { exact: true }).fill(place);
    await usual(page, "buy-in", "300").tap();
    await page.getByLabel("Cash-out").fill(out);
    await button(page, "Keep").tap();
    await page.getByRole("link", { name: "Nights" }).tap();
    if (out !== "0") await page.getByRole("link", { name: "New night" }).tap();
  }
  await expect(page.locator("[data-total]")).toHaveText("-$180");
  await expect(page.getByRole("listitem")).toContainText(["Downtown", MARKUP]);
  await expectAccessible(page);

  const { bytes } = await downloaded(button(page, "CSV"));
  await button(page, "Delete").first().tap();
  await button(page, "Delete it").tap();
  await expect(page.locator("[data-total]")).toHaveText("+$120");
  await choose(button(page, "Open a CSV"), "wrong.csv", bytes.toString().replace("420", "lots"));
  await expect(page.getByRole("alert")).toContainText("night 1: invalid value 'lots' for cash out");
  await choose(button(page, "Open a CSV"), "nights.csv", bytes);
  await expect(page.getByRole("main")).toContainText("New nights: 1 of the 2");
  await expect(page.locator("[data-total]")).toHaveText("-$180");
  await button(page, "Audit and backtest all").tap();
  await expect(page.getByText("6 rolls from nights.txt").first()).toBeVisible();
});

test("a night goes on past midnight, and the next evening is another", async ({ page }) => {
  await page.clock.setFixedTime("2026-03-14T23:50:00-07:00");
  await page.goto("#/track");
  await record(page, "6");
  await expect(tally(page)).toContainText("1 roll,");
  for (const [time, rolls] of [
    ["02:00", "2 rolls,"],
    ["20:00", "1 roll,"],
  ] as const) {
    await page.clock.setFixedTime(`2026-03-15T${time}:00-07:00`);
    await page.goto("about:blank");
    await page.goto("#/track");
    await record(page, "8");
    await expect(tally(page)).toContainText(rolls);
  }
  await page.getByRole("link", { name: "Nights" }).tap();
  await expect(page.getByRole("listitem")).toContainText(["2026-03-15", "2026-03-14"]);
});

test("neither a second tab nor a full store loses a roll", async ({ page, context }) => {
  await page.goto("#/track");
  await record(page, "6");
  await expect(page).toHaveURL(/night=\d/);
  const other = await context.newPage();
  await other.goto(page.url());
  await record(other, "8 9");
  await expect(tally(other)).toContainText("3 rolls");
  await record(page, "10");
  await expect(page.getByLabel("This shooter's rolls").getByRole("listitem")).toHaveText([
    "6",
    "8",
    "9",
    "10",
  ]);

  await page.evaluate(fillStore);
  await record(page, "5");
  await expect(page.getByRole("alert")).toContainText("full or blocked");
  await expect(key(page, "12")).toBeInViewport({ ratio: 1 });
  await button(page, "Your nights").tap();
  const { bytes } = await downloaded(button(page, "CSV"));
  expect(bytes.toString().trim().split("\n")).toHaveLength(1 + 5);
});
