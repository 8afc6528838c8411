import type { Page } from "@playwright/test";

import { announced, button, MARKUP, openSave, save } from "./support/games.ts";
import { program } from "./support/program.ts";
import { choose, expect, expectAccessible, test } from "./support/test.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const spot = (page: Page, bet: string) => page.locator(`[data-bet="${bet}"]`);
const rollsLogged = (page: Page) => page.getByLabel("Bets and rolls").locator(".title");

async function roll(page: Page, times = 1) {
  for (let count = 0; count < times; count++) {
    const before = await rollsLogged(page).count();
    await button(page, "Roll").click();
    await expect(rollsLogged(page)).toHaveCount(before + 1);
  }
}

/** Fails unless the page shows the cash of a report that the program printed. */
async function expectCash(page: Page, printed: string) {
  const { cash } = JSON.parse(printed) as { cash: number };
  const shown = async () => (await page.locator("[data-cash]").innerText()).replace(/[$,]/g, "");
  await expect.poll(async () => Number(await shown())).toBe(cash);
}

test("chips and rolls on the felt make the save that the terminal's words make", async ({
  page,
}) => {
  await page.goto("#/casino?seed=friday&bankroll=300");
  await spot(page, "pass").click();
  await spot(page, "field").click();
  await expect(spot(page, "field")).toHaveAccessibleName("$5 on field");
  await roll(page, 6);

  const input = `bet 5 on pass\nbet 5 on field\n${"roll\n".repeat(6)}`;
  const typed = program("craps casino --seed friday --bankroll 300 --save a.json --json", {
    input,
  });
  await expectCash(page, typed.printed);
  expect((await save(page)).toString()).toBe(typed.files["a.json"]?.toString());
});

test("a save goes to the terminal, is played on there, and comes back", async ({ page }) => {
  await page.goto("#/casino?seed=7&table=crapless");
  await spot(page, "pass").click();
  await roll(page, 2);
  const terminal = program("craps casino --resume a.json --json", {
    files: { "a.json": await save(page) },
    input: "bet 25 on field\nroll\nbet 7 on any craps\n",
  });

  await page.goto("#/casino?seed=another");
  await openSave(page, terminal.files["a.json"]);
  await expect(spot(page, "any craps")).toHaveAccessibleName("$7 on any craps");
  await expectCash(page, terminal.printed);
  await expect(page).toHaveURL(/table=crapless/);
  await expect(spot(page, "place 12")).toBeVisible();
});

test("a reload keeps the bets and the dice to come", async ({ page }) => {
  await page.goto("#/casino");
  await spot(page, "field").click();
  await roll(page);
  await spot(page, "field").click();
  await expect(spot(page, "field")).toHaveAccessibleName(/\$\d+ on field/);
  const files = { "a.json": await save(page) };

  await page.reload();
  await expect(spot(page, "field")).toHaveAccessibleName(/\$\d+ on field/);
  await roll(page);
  const unbroken = program("craps casino --resume a.json", { files, input: "roll\n" });
  expect((await save(page)).toString()).toBe(unbroken.files["a.json"]?.toString());
});

test("the keyboard bets, changes chips, takes down and rolls", async ({ page }) => {
  await page.goto("#/casino?seed=friday");
  await spot(page, "pass").focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("3");
  await page.keyboard.press("+");
  await expect(spot(page, "pass")).toHaveAccessibleName("$30 on pass");
  await page.keyboard.press("-");
  await expect(spot(page, "pass")).toHaveAccessibleName("$5 on pass");

  await page.keyboard.press("ArrowUp");
  await expect(spot(page, "dont pass")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(spot(page, "dont pass")).toHaveAccessibleName("$25 on dont pass");
  await page.keyboard.press("x");
  await expect(spot(page, "dont pass")).toHaveAccessibleName("dont pass");

  await page.keyboard.press("Space");
  await expect(announced(page)).toHaveText(/^\d+, /);
  await expect(rollsLogged(page)).toHaveCount(1);
});

test("the arrow keys reach every spot, on a phone and on a desktop", async ({ page }) => {
  await page.goto("#/casino?seed=friday");
  await button(page, "More bets").click();
  for (const width of [360, 1440]) {
    await page.setViewportSize({ width, height: 800 });
    const unreached = await page.evaluate(() => {
      const reached = new Set([document.querySelector<HTMLElement>("[data-bet=pass]")]);
      for (const from of reached) {
        for (const way of ["Up", "Down", "Left", "Right"]) {
          from?.focus();
          from?.dispatchEvent(new KeyboardEvent("keydown", { key: `Arrow${way}`, bubbles: true }));
          reached.add(document.activeElement as HTMLElement);
        }
      }
      const all = [...document.querySelectorAll<HTMLElement>("[data-bet]")];
      return all.filter((one) => !reached.has(one)).map((one) => one.dataset.bet);
    });
    expect(unreached).toEqual([]);
  }
});

test("a bet that is refused says why, and what was typed stays", async ({ page }) => {
  await page.goto("#/casino?seed=friday");
  await spot(page, "pass odds").click({ force: true });
  await expect(page.locator("[data-caption] .bad")).toBeVisible();

  await button(page, "Type a bet").click();
  await page.getByLabel("Your bet").fill("bet 10 on feild");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("field");
  await expect(page.getByLabel("Your bet")).toHaveValue("bet 10 on feild");
  await expectAccessible(page);
  await page.getByLabel("Your bet").fill("bet 10 on field");
  await page.keyboard.press("Enter");
  await expect(spot(page, "field")).toHaveAccessibleName("$10 on field");
});

test("a new table takes a bankroll, and Back returns to the game before it", async ({ page }) => {
  await page.goto("#/casino?seed=friday");
  await spot(page, "pass").click();
  await button(page, "New table").click();
  await page.getByLabel("Bankroll, in dollars").fill("lots");
  await button(page, "Sit down").click();
  await expect(page.getByRole("alert")).toContainText("for “Bankroll”");
  await page.getByLabel("Bankroll, in dollars").fill("1,234");
  await page.getByLabel("Seed").fill(MARKUP);
  await button(page, "Sit down").click();
  await expect(page.locator("[data-cash]")).toHaveText("$1,234");
  await expect(page.getByLabel("Saving")).toContainText(MARKUP);

  await page.goBack();
  await expect(spot(page, "pass")).toHaveAccessibleName("$5 on pass");
});

test("a watched system ends where the terminal's replay of it does", async ({ page }) => {
  await page.goto("#/casino?strategy=three-point-molly&seed=friday&bankroll=500&rolls=12");
  await page.getByRole("radio", { name: "Fast" }).check();
  await button(page, "Play").click();
  await expect(button(page, "Watch the next session")).toBeVisible();
  // The play-out takes five more.
  await expect(rollsLogged(page)).toHaveCount(17);
  const replay = "craps replay three-point-molly --seed friday --bankroll 500 --rolls 12 --json";
  await expectCash(page, program(replay).printed);
  await expectAccessible(page);
});

test("a system's file is watched by its name, and a mistake in it names its line", async ({
  page,
}) => {
  await page.goto("#/casino?seed=friday");
  await button(page, "Watch a system").click();
  await choose(button(page, "Open a system of your own"), `${MARKUP}.craps`, "bet 15 on field\n");
  await expect(page.getByRole("heading", { level: 1 })).toContainText(MARKUP);
  await button(page, "One step").click();
  await expect(spot(page, "field")).toHaveAccessibleName("$15 on field");

  await button(page, "Another system").click();
  await choose(button(page, "Open a system of your own"), "b.craps", "\nbet 15 on feild\n");
  await expect(page.getByRole("alert")).toContainText("Line 2");
});

test("a table file is chosen without leaving the dialog, and its rules hold", async ({ page }) => {
  await page.goto("#/casino?seed=1");
  await button(page, "New table").click();
  await page.getByLabel("Bankroll, in dollars").fill("750");
  await choose(button(page, "Open a table file"), "strip.toml", "minimum = 25\n");
  await expect(page.getByRole("radio", { name: "strip.toml" })).toBeChecked();
  await button(page, "Sit down").click();
  await expect(page).toHaveURL(/table=strip.toml/);
  await spot(page, "field").click();
  await expect(spot(page, "field")).toHaveAccessibleName("$25 on field");
  await expect(page.locator("[data-cash]")).toContainText("$725");
});

test("a bet is pressed and undone, and real dice go on the strip", async ({ page }) => {
  await page.goto("#/casino?bankroll=100&seed=1");
  const cash = page.locator("[data-cash]");
  await page.getByRole("button", { name: /^field/ }).click();
  await button(page, "Press").click();
  await expect(cash).toHaveText("$90");
  await button(page, "Undo").click();
  await expect(cash).toHaveText("$95");
  await button(page, "Own dice").click();
  await button(page, "1 and 3").click();
  await expect(page.locator("[data-net]")).toHaveText("+$5");
  await expect(page.getByRole("list", { name: "The latest rolls" })).toHaveText("4");
  await expect(page.locator("[data-shooter]")).toHaveText("Shooter: 1 roll");
});
