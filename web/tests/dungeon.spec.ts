import type { Page } from "@playwright/test";

import { announced, button, MARKUP, openSave, save } from "./support/games.ts";
import { program } from "./support/program.ts";
import { choose, expect, expectAccessible, test } from "./support/test.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

interface Standing {
  position: { row: number; col: number };
  moves: number;
}

const KEYS: Record<string, string> = {
  north: "ArrowUp",
  east: "ArrowRight",
  south: "ArrowDown",
  west: "ArrowLeft",
  shoot: "f",
  take: "t",
  leave: "x",
};

const places = (page: Page) => page.locator("[data-place]");
const moves = (page: Page) => page.locator("[data-moves]");
const lines = (commands: string[]) => commands.map((command) => `${command}\n`).join("");

function solution(flags: string): string[] {
  const { printed } = program(`dungeon solve ${flags} --json`);
  return (JSON.parse(printed) as { commands: string[] }).commands;
}

async function type(page: Page, commands: string[]) {
  await expect(places(page).first()).toBeAttached();
  for (const word of commands.flatMap((command) => command.split(" "))) {
    await page.keyboard.press(KEYS[word] ?? word);
  }
}

test("the keyboard alone wins a dungeon with monsters, as fast as it can be typed", async ({
  page,
}) => {
  const flags = "--difficulty normal --seed 7";
  const commands = solution(flags);
  expect(commands.some((command) => command.startsWith("shoot"))).toBe(true);
  await page.goto("#/dungeon?difficulty=normal&seed=7");
  await type(page, commands);

  const verdict = page.getByLabel("The end").getByRole("heading");
  await expect(verdict).toHaveClass(/good/);
  await expect(announced(page)).toContainText(await verdict.innerText());
  await expect(verdict).toBeFocused();
  const typed = program(`dungeon play ${flags} --save a.json`, { input: lines(commands) });
  expect((await save(page)).toString()).toBe(typed.files["a.json"]?.toString());
  await expectAccessible(page);

  await button(page, "Same again").click();
  await expect(places(page)).toHaveCount(1);
});

test("the document holds the visited places and no other, even at the end", async ({ page }) => {
  const commands = solution("--seed friday");
  const visited = new Set<string>();
  await page.goto("#/dungeon?seed=friday");
  for (let done = 0; done <= commands.length; done++) {
    const input = lines(commands.slice(0, done));
    const { printed } = program("dungeon play --seed friday --json", { input });
    const { position } = JSON.parse(printed) as Standing;
    visited.add(`${position.row},${position.col}`);
    const shown = () => places(page).evaluateAll((all) => all.map((one) => one.dataset.place));
    await expect.poll(async () => new Set(await shown())).toEqual(visited);
    await type(page, commands.slice(done, done + 1));
  }
  await expect(page.getByLabel("The end")).toBeVisible();
  expect(visited.size).toBeLessThan(6 * 8);
  await expect(page.locator("image:not([data-thing])")).toHaveCount(visited.size);
});

test("a save goes to the terminal, comes back, and survives a reload", async ({ page }) => {
  const steps = solution("--seed friday").filter((command) => command !== "take");
  await page.goto("#/dungeon?seed=friday");
  await type(page, steps.slice(0, 2));
  await expect(moves(page)).toHaveText("2");
  const terminal = program("dungeon play --resume a.json", {
    files: { "a.json": await save(page) },
    input: lines(steps.slice(2, 4)),
  });

  await page.goto("#/dungeon?difficulty=hard");
  await openSave(page, terminal.files["a.json"]);
  await expect(moves(page)).toHaveText("4");
  await expect(page).toHaveURL(/#\/dungeon\?seed=friday$/);
  await page.reload();
  await expect(places(page)).toHaveCount(5);
  await type(page, steps.slice(4));
  await expect(page.getByLabel("The end")).toBeVisible();
});

test("touching a passage explores it, and touching a place walks back", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("#/dungeon?seed=friday");
  const start = await places(page).getAttribute("data-place");
  await page.locator(".near [data-exit]").first().click();
  await expect(places(page)).toHaveCount(2);
  await page.locator(`[data-place="${start}"] .target`).click();
  await expect(moves(page)).toHaveText("2");
  await expect(places(page)).toHaveCount(2);
});

test("a new dungeon refuses what cannot be, keeps the form, and shows a name as text", async ({
  page,
}) => {
  await page.goto("#/dungeon");
  await button(page, "New dungeon").click();
  await page.getByLabel("Your name").fill(MARKUP);
  await page.getByText("Size and contents").click();
  await page.getByLabel("Loops").fill("900");
  await button(page, "Enter").click();
  await expect(page.getByRole("alert")).toContainText("not 900");
  await expectAccessible(page);
  await page.getByLabel("Loops").fill("");
  await page.getByLabel("Rows").fill("1,000,000");
  await button(page, "Enter").click();
  await expect(page.getByRole("alert")).toContainText("this page plays up to");
  await page.getByLabel("Rows").fill("");
  await button(page, "Enter").click();
  await expect(page.locator("[data-story]")).toContainText(`${MARKUP} enters the dungeon`);
});

test("a level that the terminal exported is played, and survives a reload", async ({ page }) => {
  const { files } = program("dungeon export --rows 4 --cols 9 --seed 3 --output cave.json");
  const commands = solution("--rows 4 --cols 9 --seed 3");
  await page.goto("#/dungeon");
  await button(page, "New dungeon").click();
  await page.getByText("Size and contents").click();
  await choose(button(page, "Play a level file"), "cave.json", files["cave.json"] ?? "");
  await expect(page).toHaveURL(/level=cave.json/);
  await page.reload();
  await type(page, commands);
  await expect(page.getByLabel("The end").getByRole("heading")).toHaveClass(/good/);
});

test("flags, marks, hints and exploring reach the map and the save", async ({ page }) => {
  await page.goto("#/dungeon?difficulty=normal&no-guess=&seed=2");
  await expect(page.locator("[data-hazards]")).toContainText("3 pits");
  await button(page, "Flag").click();
  const way = page.getByRole("button", { name: /^Flag \w/, disabled: false }).first();
  await way.click();
  await expect(page.locator("[data-flag]")).toHaveCount(1);
  await expect(page.locator("[data-hazards]")).toContainText("2 pits");
  await button(page, "Marks").click();
  await expect(page.locator("svg text.safe").first()).toBeVisible();
  await button(page, "Hint").click();
  await button(page, "Explore").click();
  await expect(moves(page)).not.toHaveText("0");
  const { printed } = program("dungeon play --resume a.json --json", {
    files: { "a.json": await save(page) },
  });
  expect(JSON.parse(printed)).toMatchObject({ hints: 1 });
});
