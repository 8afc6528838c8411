/** The dungeon's page and its puzzles, under a thumb. */

import { readFileSync } from "node:fs";

import type { Locator, Page } from "@playwright/test";

import { button, openSave, save } from "../support/games.ts";
import { isPhone, tap } from "../support/hands.ts";
import { program } from "../support/program.ts";
import { expect, expectAccessible, test } from "../support/test.ts";

test.use({
  contextOptions: { reducedMotion: "reduce" },
  permissions: ["clipboard-read", "clipboard-write"],
});

const story = (page: Page) => page.locator("[data-story]");
const ending = (page: Page) => page.getByLabel("The end");
const streak = (page: Page) => page.locator("[data-streak]");
const daily = (page: Page) => page.getByRole("link", { name: /^Daily/ });
const leave = (page: Page) => button(page, "Leave the dungeon");

/** The engine's number for 2026-03-09, a Monday. */
const MONDAY = 2_461_109;

const box = (target: Locator) =>
  target.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x, y, width, height };
  });

async function touch(page: Page, { x, y, width, height }: Awaited<ReturnType<typeof box>>) {
  const middle = [x + width / 2, y + height / 2] as const;
  await (isPhone() ? page.touchscreen.tap(...middle) : page.mouse.click(...middle));
}

/** Returns the save of the blind player's game, but for its last `short` commands. */
function played(flags: string, short: number) {
  const commands = program(`dungeon solve --blind ${flags}`).printed.trim().split("\n");
  const input = commands.slice(0, commands.length - short).join("\n");
  return program(`dungeon play ${flags} --save a.json`, { input }).files["a.json"];
}

/** Opens the dungeon at `time`, for a player whose `run` of wins is kept. */
async function arrive(page: Page, time: string, run: string) {
  await page.clock.setFixedTime(time);
  await page.goto("#/dungeon?daily");
  await page.evaluate((kept) => localStorage.setItem("tumbledown.dungeon.streak", kept), run);
  await page.reload();
  await expect(story(page)).toContainText("This is the puzzle of");
}

test("a newcomer wins the three lessons by touch, doing what the guide says", async ({ page }) => {
  await page.goto("#/dungeon");
  await tap(page.getByRole("link", { name: "Learn" }));
  const guide = page.locator("[data-guide]");
  for (const lesson of [1, 2, 3]) {
    await expect(story(page)).toContainText(`Lesson ${lesson} of 3`);
    for (;;) {
      const words = await guide.innerText();
      if (/leave:/i.test(words)) break;
      const [, from] = /smell at (\d,\d) needs/.exec(words) ?? [];
      const [, way, caves = "", lair] = /shoot (\w+) (\d).* at (\d,\d)\.$/i.exec(words) ?? [];
      if (way) {
        await tap(button(page, "Shoot"));
        if (from) await tap(page.locator(`[data-place="${from}"] .target`));
        await tap(
          from ? button(page, `Aim ${way}`) : page.locator(`[data-ahead="${lair}"] .target`),
        );
        await tap(button(page, caves));
        await tap(button(page, "Shoot again"));
        await expect(story(page)).toContainText("The monster is dead");
      } else {
        if (words.includes("smell the air")) await tap(button(page, "Explore"));
        else await touch(page, await box(page.locator("[data-hinted]")));
        await expect(guide).not.toHaveText(words);
      }
    }
    if (await leave(page).isDisabled()) await touch(page, await box(page.locator("[data-hinted]")));
    await tap(leave(page));
    await expect(ending(page)).toContainText(/has won.*Hints: 0/s);
    await tap(button(page, lesson < 3 ? "Next lesson" : "New puzzle"));
  }
  await expect(page).toHaveURL(/puzzle=1/);
});

test("a hint lights its clues and gives its reasons before its step", async ({ page }) => {
  await page.goto("#/dungeon?puzzle=3&seed=7");
  await tap(button(page, "Explore"));
  await tap(button(page, "Hint"));
  await expect(story(page)).toContainText("Ask again for the reasoning");
  await expect(page.locator("[data-lit]").first()).toBeVisible();
  await tap(button(page, "Hint"));
  await expect(story(page)).toContainText("Ask again for the step");
  await expect(page.locator("[data-hinted]")).toHaveCount(0);
  await tap(button(page, "Hint"));
  await expect(page.locator("[data-hinted]")).toHaveCount(1);
  await expectAccessible(page);
});

test("every control is on the first screen, and none moves with the story", async ({ page }) => {
  for (const flags of ["puzzle=2&seed=7", "difficulty=normal&no-guess=&seed=2"]) {
    await page.goto(`#/dungeon?${flags}`);
    await expect(story(page)).toContainText(flags.startsWith("puzzle") ? "grade 2" : "enters");
    const names = ["Go north", "Take", "Shoot", "Explore", "Hint", "Marks", "Leave the dungeon"];
    const boxes = () => Promise.all(names.map((name) => box(button(page, name))));
    for (const name of names) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    const before = await boxes();
    for (const name of ["Explore", "Hint", "Marks"]) {
      const told = await story(page).innerText();
      await tap(button(page, name));
      await expect(story(page)).not.toHaveText(told, { useInnerText: true });
      expect(await boxes()).toEqual(before);
    }
  }
});

test("a second tap neither leaves the dungeon nor begins another", async ({ page }) => {
  await page.goto("#/dungeon");
  const level = JSON.stringify({
    ...{ format: "tumbledown-dungeon", version: 2, rows: 1, cols: 4, start: [0, 0], end: [0, 3] },
    ...{ exits: ["E", "EW", "EW", "W"], treasure: [{ row: 0, col: 3, rubies: 1 }] },
  });
  const near = (input: string, text: string) =>
    program("dungeon play --level a.json --save b.json", { files: { "a.json": text }, input });
  await openSave(page, near("e\ne\ne\n", level).files["b.json"]);
  await expect(story(page)).toContainText("You see 1 ruby");
  const take = await box(button(page, "Take"));
  await touch(page, take);
  await expect(story(page)).toContainText("You take 1 ruby");
  await touch(page, take);
  await expect(story(page)).toContainText("nothing here to take");

  await openSave(page, near("e\ne\n", level.replace("{", '{"pits":[[0,3]],')).files["b.json"]);
  await expect(story(page)).toContainText("draught");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await tap(button(page, "Go east"));
  await expect(button(page, "Another dungeon")).toBeDisabled();
  await page.clock.runFor(1000);
  await expect(button(page, "Another dungeon")).toBeEnabled();
});

test("Space takes, and does not press the last button again", async ({ page }) => {
  await page.goto("#/dungeon?puzzle=1&seed=7");
  await tap(button(page, "Hint"));
  await page.keyboard.press(" ");
  await expect(story(page)).toContainText("nothing here to take");
  const files = { "a.json": await save(page) };
  const { printed } = program("dungeon play --resume a.json --json", { files });
  expect(JSON.parse(printed)).toMatchObject({ hints: 1 });
});

test("the log outlives a reload", async ({ page }) => {
  await page.goto("#/dungeon?puzzle=1&seed=7");
  await tap(button(page, "Explore"));
  await expect(page.getByRole("list", { name: "So far" })).toContainText(/You take \d arrows/);
  await page.reload();
  await expect(page.getByRole("list", { name: "So far" })).toContainText(/You take \d arrows/);
});

test("New dungeon after a save says how dangerous it is, and Peaceful is", async ({ page }) => {
  await page.goto("#/dungeon?puzzle=1&seed=7");
  await expect(story(page)).toContainText("grade 1");
  await openSave(page, played("--difficulty normal --no-guess --seed 2", 50));
  await expect(page).toHaveURL(/monsters=4/);
  await tap(button(page, "New dungeon"));
  await expect(page.getByLabel("Peaceful")).not.toBeChecked();
  await expect(page.getByLabel("Monsters")).toBeVisible();
  await expect(page.getByLabel("Monsters")).toHaveValue("4");
  await tap(page.getByLabel("Peaceful"));
  await tap(button(page, "Enter"));
  await expect(page.locator("[data-moves]")).toHaveText("0");
  await expect(page.locator("[data-hazards]")).toHaveCount(0);
});

test("rulers stay in view, clues in their places, and no word covers the way out", async ({
  page,
}) => {
  await page.goto("#/dungeon");
  await openSave(page, played("--difficulty hard --no-guess --seed 2", 1));
  await expect(leave(page)).toBeEnabled();
  await expect(page.locator("svg text", { hasText: "killed" })).toHaveCount(0);
  const map = await box(page.getByRole("img", { name: /^The map/ }));
  const numbers = await page.locator("[data-rulers] text").all();
  const boxes = await Promise.all(numbers.map(box));
  expect(boxes.every(({ x, y }) => x >= map.x - 1 && y >= map.y - 1)).toBe(true);
  expect(boxes.filter(({ x }) => x < map.x + map.width).length).toBeGreaterThan(6);
  const strays = await page.locator("[data-clue]").evaluateAll((clues) =>
    clues.map((clue) => {
      const place = clue.parentElement?.querySelector(".target")?.getBoundingClientRect();
      const { x, y, width, height } = clue.getBoundingClientRect();
      if (!place) return Infinity;
      const across = x + width / 2 - place.x - place.width / 2;
      return Math.hypot(across, y + height / 2 - place.y - place.height / 2) / place.width;
    }),
  );
  expect(strays.length).toBeGreaterThan(3);
  expect(Math.max(...strays)).toBeLessThan(0.25);
});

test("Daily is today's in a tab left overnight, and says when the day turns", async ({ page }) => {
  await arrive(page, "2026-03-09T23:50:00Z", "");
  await expect(page.locator("[data-day]")).toContainText("midnight UTC");
  await page.clock.setFixedTime("2026-03-10T08:00:00Z");
  await tap(daily(page));
  await expect(story(page)).toContainText("the puzzle of 2026-03-10");
  await expect(page).toHaveURL(/daily=2026-03-10$/);
});

test("a win counts for the day it began, once, and is copied with one tap", async ({ page }) => {
  await arrive(page, "2026-03-09T23:50:00Z", `${MONDAY - 1} 4`);
  const nearlyWon = played("--daily=2026-03-09", 1);
  await openSave(page, nearlyWon);
  await expect(leave(page)).toBeEnabled();
  await page.clock.setFixedTime("2026-03-10T00:01:00Z");
  await tap(leave(page));
  await expect(streak(page)).toContainText("5");
  await tap(button(page, "Copy"));
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    "Tumbledown 2026-03-09, grade 1: out with every gem, no hints",
  );
  await expect(button(page, "Same again")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
});

test("a second attempt is not shared, and does not count", async ({ page }) => {
  await arrive(page, "2026-03-09T12:00:00Z", `${MONDAY - 1} 4`);
  await tap(button(page, "Explore"));
  await expect(page.locator("[data-place]")).not.toHaveCount(1);
  await page.clock.setFixedTime("2026-03-09T12:05:00Z");
  await openSave(page, played("--daily=2026-03-09", 1));
  await tap(leave(page));
  await expect(ending(page)).toContainText("has won");
  await expect(button(page, "Copy")).toHaveCount(0);
  await expect(streak(page)).toContainText("4");
});

test("yesterday's game, won after today's, joins the streak", async ({ page }) => {
  await arrive(page, "2026-03-09T23:00:00Z", `${MONDAY + 1} 1 ${MONDAY - 1} 4`);
  await openSave(page, played("--daily=2026-03-09", 1));
  await expect(leave(page)).toBeEnabled();
  await page.clock.setFixedTime("2026-03-10T09:00:00Z");
  await tap(leave(page));
  await expect(streak(page)).toContainText("6");
});

test("a daily of the first release is finished, and carries the streak on", async ({ page }) => {
  await arrive(page, "2026-03-14T12:00:00Z", `${MONDAY + 4} 4`);
  const old = "../../../crates/tumbledown/tests/dungeon/save-daily-v2.json";
  await openSave(page, readFileSync(new URL(old, import.meta.url)));
  await expect(page.locator("[data-moves]")).not.toHaveText("0");
  const flags = "--difficulty normal --no-guess --seed daily-2026-03-14";
  const rest = program(`dungeon solve --blind ${flags}`).printed.trim().split("\n").slice(60);
  const keys = { north: "w", east: "d", south: "s", west: "a", shoot: "f", take: "t", leave: "x" };
  for (const word of rest.flatMap((command) => command.split(" "))) {
    await page.keyboard.press(word in keys ? keys[word as keyof typeof keys] : word);
  }
  await expect(ending(page)).toContainText("Tumbledown 2026-03-14: out with every gem");
  await expect(streak(page)).toContainText("5");
});
