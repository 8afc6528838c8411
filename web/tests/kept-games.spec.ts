/** What can go wrong round a game that the page keeps. */

import { readFileSync } from "node:fs";

import type { Locator, Page } from "@playwright/test";

import { button, fillStore, openSave, save } from "./support/games.ts";
import { program } from "./support/program.ts";
import { downloaded, expect, expectAccessible, test } from "./support/test.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const GAMES = [
  { path: "casino", other: "dungeon play", move: (page: Page) => button(page, "Roll") },
  {
    path: "dungeon",
    other: "craps casino",
    move: (page: Page) => page.getByRole("button", { name: /^Go /, disabled: false }).first(),
  },
];

/** Local storage as release 0.1.0 laid it out, with saves that its program wrote. Never remake it. */
const RELEASED = JSON.parse(
  readFileSync(new URL("released-storage.json", import.meta.url), "utf8"),
) as Record<string, string>;

const PHONE = { width: 360, height: 640 };

const commandsOf = (save: Buffer | string) =>
  (JSON.parse(save.toString()) as { commands: [string, string][] }).commands.map(([it]) => it);

async function movesSaved(page: Page): Promise<number> {
  return commandsOf(await save(page)).length;
}

async function play(page: Page, move: (page: Page) => Locator, times = 1) {
  for (let count = 0; count < times; count++) {
    const before = await movesSaved(page);
    await move(page).click();
    await expect.poll(() => movesSaved(page)).toBe(before + 1);
  }
}

/** Opens the list of kept games, and returns its rows. */
async function keptGames(page: Page, opener = "Kept games"): Promise<Locator> {
  await button(page, opener).click();
  return page.getByRole("dialog", { name: "Kept games" }).getByRole("listitem");
}

const within = (row: Locator, name: string) => row.getByRole("button", { name, exact: true });

/** Leaves the storage as release 0.1.0 left it. */
async function restoreReleased(page: Page) {
  await page.goto("#/odds");
  await page.evaluate((items) => Object.assign(localStorage, items), RELEASED);
}

const releasedGames = (path: string) =>
  JSON.parse(RELEASED[`tumbledown.${path}`] ?? "") as { flags: string[][]; save: string }[];

for (const { path, other, move } of GAMES) {
  test(`#/${path} refuses a wrong save, and goes on with the game`, async ({ page }) => {
    await page.goto(`#/${path}?seed=friday`);
    await move(page).click();
    await expect.poll(() => movesSaved(page)).toBe(1);
    const own = (await save(page)).toString();
    const wrong = [
      [own.slice(0, 200), /game\.json/],
      [own.replace("friday", "monday"), /game\.json/],
      [program(`${other} --save a.json`).files["a.json"], /save of another game/],
      [Buffer.alloc(17 * 2 ** 20), /limit of 16 MiB/],
    ] as const;
    for (const [index, [contents, words]] of wrong.entries()) {
      await openSave(page, contents);
      await expect(page.getByRole("alert")).toContainText(words);
      await move(page).click();
      await expect(page.getByRole("alert")).toBeHidden();
      expect(await movesSaved(page)).toBe(index + 2);
    }
  });

  test(`#/${path} says that the store is blocked, and plays on`, async ({ page }) => {
    await page.addInitScript(() => {
      for (const store of ["localStorage", "indexedDB"]) {
        Object.defineProperty(window, store, {
          get() {
            throw new DOMException("blocked", "SecurityError");
          },
        });
      }
    });
    await page.goto(`#/${path}?seed=friday`);
    await expect(page.getByRole("alert")).toContainText("full or blocked");
    await move(page).click();
    await expect.poll(() => movesSaved(page)).toBe(1);
  });

  test(`#/${path} keeps six games, each to open, download or delete`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    for (const seed of [1, 2, 3, 4, 5, 6]) {
      await page.goto(`#/${path}?seed=${seed}`);
      await expect(page.getByLabel("Saving")).toContainText(`Seed ${seed}.`);
      await play(page, move, seed === 1 ? 2 : 1);
    }
    await page.reload();
    await expect(move(page)).toBeVisible();
    const rows = await keptGames(page);
    await expect(rows).toContainText([6, 5, 4, 3, 2, 1].map((seed) => `seed ${seed}`));
    await expectAccessible(page);
    expect(commandsOf((await downloaded(within(rows.last(), "Download"))).bytes)).toHaveLength(2);

    await within(rows.nth(1), "Delete").click();
    await within(rows.nth(1), "Keep it").click();
    await within(rows.nth(2), "Delete").click();
    await within(rows.nth(2), "Delete it").click();
    await expect(rows).toHaveCount(5);
    await within(rows.last(), "Open").click();
    await expect(page).toHaveURL(/seed=1$/);
    await page.reload();
    expect(await movesSaved(page)).toBe(2);
    await expect(await keptGames(page)).toContainText([1, 6, 5, 3, 2].map((it) => `seed ${it}`));
  });

  test(`#/${path} in a stale tab catches up, and overwrites nothing`, async ({ page, context }) => {
    await page.goto(`#/${path}?seed=friday`);
    await play(page, move);
    const other = await context.newPage();
    await other.goto(page.url());
    await play(other, move, 2);

    await move(page).click();
    await expect(page.getByRole("alert")).toContainText("went on in another tab");
    expect(await save(page)).toEqual(await save(other));
    await play(page, move);
    await other.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect.poll(() => movesSaved(other)).toBe(4);
    await expect(await keptGames(other)).toHaveCount(1);
  });

  test(`#/${path} keeps both games when two tabs have gone apart`, async ({ page, context }) => {
    await page.goto(`#/${path}?seed=spare`);
    await play(page, move);
    await page.goto(`#/${path}?seed=friday`);
    await expect(page.getByLabel("Saving")).toContainText("Seed friday.");
    await page.evaluate(fillStore);
    await play(page, move);
    const other = await context.newPage();
    await other.goto(page.url());
    await play(other, move, 3);

    const rows = await keptGames(page);
    const spare = rows.filter({ hasText: "seed spare" });
    await within(spare, "Delete").click();
    await within(spare, "Delete it").click();
    await expect(rows).toContainText(["seed friday", "seed friday"]);
    const counts = [];
    for (const row of await (await keptGames(other)).all())
      counts.push(commandsOf((await downloaded(within(row, "Download"))).bytes).length);
    expect(counts).toEqual([3, 1]);
  });

  test(`#/${path} keeps an older save and a new start beside the game`, async ({ page }) => {
    await page.goto(`#/${path}?seed=friday`);
    await play(page, move);
    const older = await save(page);
    await play(page, move, 2);
    await openSave(page, older);
    await expect.poll(() => movesSaved(page)).toBe(1);
    await page.getByRole("button", { name: /^New / }).click();
    await page.getByLabel("Seed", { exact: true }).fill("friday");
    await page.getByRole("button", { name: /^(Sit down|Enter)$/ }).click();
    await expect.poll(() => movesSaved(page)).toBe(0);

    const rows = await keptGames(page);
    await expect(rows).toHaveCount(3);
    await within(rows.last(), "Open").click();
    await expect.poll(() => movesSaved(page)).toBe(3);
  });

  test(`#/${path} shows that the store is full, and drops no game`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    for (const seed of ["spare", "kept", "friday"]) {
      await page.goto(`#/${path}?seed=${seed}`);
      await expect(page.getByLabel("Saving")).toContainText(`Seed ${seed}.`);
    }
    await page.evaluate(fillStore);
    await play(page, move, 2);
    await expect(page.getByRole("alert")).toContainText("full or blocked");
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);

    const rows = await keptGames(page, "Your games");
    await expect(rows).toContainText(["seed friday", "seed kept", "seed spare"]);
    await within(rows.last(), "Delete").click();
    await within(rows.last(), "Delete it").click();
    await expect(page.getByRole("alert")).toBeHidden();
    await page.reload();
    expect(await movesSaved(page)).toBe(2);
    await expect(await keptGames(page)).toHaveCount(2);
  });

  test(`#/${path} opens every game that release 0.1.0 kept`, async ({ page }) => {
    await restoreReleased(page);
    const games = releasedGames(path);
    expect(games.length).toBeGreaterThan(1);
    await page.goto(`#/${path}`);
    expect(commandsOf(await save(page))).toEqual(commandsOf(games[0]?.save ?? ""));
    for (const { flags, save: kept } of games) {
      await page.goto(`#/${path}?${new URLSearchParams(flags).toString()}`);
      await page.reload();
      expect(commandsOf(await save(page))).toEqual(commandsOf(kept));
    }
    await expect(await keptGames(page)).toHaveCount(games.length);
  });

  test(`#/${path} leaves those games where they are while it cannot move them`, async ({
    page,
  }) => {
    await restoreReleased(page);
    await page.evaluate(fillStore);
    await page.goto(`#/${path}`);
    expect(commandsOf(await save(page))).toEqual(commandsOf(releasedGames(path)[0]?.save ?? ""));
    expect(await page.evaluate(() => Object.fromEntries(Object.entries(localStorage)))).toEqual(
      RELEASED,
    );
  });

  test(`#/${path} says that its worker crashed, and loses no move`, async ({ page }) => {
    await page.goto(`#/${path}?seed=friday`);
    await move(page).click();
    await expect.poll(() => movesSaved(page)).toBe(1);
    for (const worker of page.workers()) {
      await worker.evaluate(() => {
        const post = self.postMessage.bind(self);
        self.postMessage = () => {
          post({ kind: "crash", cause: "out of memory" });
        };
      });
    }
    await move(page).click();
    await expect(page.getByRole("alert")).toContainText("stopped unexpectedly");
    await move(page).click();
    await expect.poll(() => movesSaved(page)).toBe(2);
  });

  test(`#/${path} names a wrong setting of its link, and offers a new game`, async ({ page }) => {
    await page.goto(`#/${path}?sead=friday`);
    await expect(page.getByRole("alert")).toContainText("did you mean seed?");
    await page.getByRole("button", { name: /^New / }).click();
    await page.getByRole("button", { name: /^(Sit down|Enter)$/ }).click();
    await expect(move(page)).toBeVisible();
  });
}

test("the first move asks for storage that the browser will not clear", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = () => {
      document.body.dataset.asked = "yes";
      return Promise.resolve(true);
    };
  });
  await page.goto("#/casino");
  await button(page, "Roll").click();
  await expect(page.locator("body")).toHaveAttribute("data-asked", "yes");
});

test("Same again keeps the game that has ended", async ({ page }) => {
  const input = program("dungeon solve --seed friday").printed;
  await page.goto("#/dungeon?seed=friday");
  await openSave(
    page,
    program("dungeon play --seed friday --save a.json", { input: input.replace(/leave\n$/, "") })
      .files["a.json"],
  );
  await button(page, "Leave the dungeon").click();
  await button(page, "Same again").click();
  await expect(page.locator("[data-moves]")).toHaveText("0");
  await expect(await keptGames(page)).toContainText(["after 0 moves", "won in"]);
});

test("the classic game and the streak of release 0.1.0 go on", async ({ page }) => {
  await page.clock.setFixedTime("2026-03-15T12:00:00Z");
  await restoreReleased(page);
  await page.goto("#/dungeon");
  await expect(page.locator("[data-streak]")).toContainText("1");
  await page.goto("#/craps");
  await expect(page).toHaveURL(/name=Bea&seed=monday/);
  const rows = await keptGames(page);
  await expect(rows).toContainText(["name Bea", "name Ada"]);
  await within(rows.last(), "Open").click();
  await expect(page.locator("[data-score]")).toHaveText("Won 1, lost 2");
});

test("the classic game in a stale tab catches up", async ({ page, context }) => {
  const rolls = (tab: Page) => tab.getByLabel("The rolls of this game").getByRole("listitem");
  await page.goto("#/craps?name=Ada&seed=friday");
  await expect(button(page, "Roll")).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url());
  for (const count of [1, 2]) {
    await button(other, "Roll").click();
    await expect(rolls(other)).toHaveCount(count);
  }
  await button(page, "Roll").click();
  await expect(page.getByRole("alert")).toContainText("went on in another tab");
  await expect(rolls(page)).toHaveCount(2);
});
