import { runInNewContext } from "node:vm";

import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";

import { button } from "./support/games.ts";
import { program } from "./support/program.ts";
import { choose, downloaded, expect, expectAccessible, test } from "./support/test.ts";

const LINK = "#/map?rooms=12&party=4x3&locks=1&secret-doors=2&theme=crypt&seed=friday";
const COMMAND =
  "dungeon export --rooms 12 --party 4x3 --locks 1 --secret-doors 2 --theme crypt --seed friday";

interface Spot {
  x: number;
  y: number;
}

interface PlanFile {
  title: string;
  floors: [{ rooms: (Spot & { name: string })[]; locks: [{ door: Spot }] }];
}

const text = program(`${COMMAND} -o -`).printed;
const [floor] = (JSON.parse(text) as PlanFile).floors;
const key = (page: Page) => page.getByRole("region", { name: "The key" });
const file = async (page: Page) =>
  (await downloaded(page.getByRole("button", { name: /^Adventure file/ }))).bytes.toString();

/** Clicks a square of the map, which the marks over it know the place of. */
async function click(page: Page, spot: Spot | undefined) {
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  await page.locator("[data-map]").scrollIntoViewIfNeeded();
  const at = await page
    .locator("[data-map] + svg g")
    .evaluate((marks: SVGGElement, { x, y } = { x: 0, y: 0 }) => {
      const point = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(
        marks.getScreenCTM() ?? undefined,
      );
      return { x: point.x, y: point.y };
    }, spot);
  await page.mouse.click(at.x, at.y);
}

test("an edit by click is the program's, is kept, and can be undone", async ({ page }) => {
  await page.goto(LINK);
  await button(page, "Edit room 3").click();
  await page.getByLabel("Name", { exact: true }).fill("The <b>larder");
  await button(page, "Done").click();
  await expect(key(page)).toContainText("3. The <b>larder");
  const edited = program(["dungeon", "edit", "a.json", "rename", "3", "The <b>larder"], {
    files: { "a.json": text },
  });
  expect(await file(page)).toBe(edited.files["a.json"]?.toString());

  await click(page, floor.locks[0].door);
  await button(page, "Fill it").click();
  await expect(page.getByRole("alert")).toContainText("cut off");
  await button(page, "Door").click();
  await expect(key(page)).not.toContainText("Locked door");
  await button(page, "Undo").click();
  await expect(key(page)).toContainText("Locked door");
  await expectAccessible(page);

  await page.reload();
  await expect(key(page)).toContainText("3. The <b>larder");
  await button(page, "Another").click();
  await expect(key(page)).not.toContainText("larder");
  await page.getByRole("region", { name: "Kept adventures" }).getByRole("button").first().click();
  await expect(key(page)).toContainText("3. The <b>larder");
});

test("a file opens, a damaged one names its place, and a stale tab makes a copy", async ({
  page,
  context,
}) => {
  await page.goto("#/map");
  await choose(button(page, "Open an adventure file"), "cut.json", text.slice(0, 900));
  await expect(page.getByRole("alert")).toContainText("floors[0].squares");
  await choose(button(page, "Open an adventure file"), "friday.json", text);
  await expect(key(page)).toContainText(`12. ${floor.rooms[11]?.name}`);

  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, "Pin room 2").click();
  await expect(button(other, "Unpin room 2")).toBeVisible();
  await button(page, "Pin room 5").click();
  await expect(page.getByRole("alert")).toContainText("copy");
  await other.reload();
  await expect(button(other, "Unpin room 2")).toBeVisible();
});

test("the players' window shows what is revealed and holds nothing else", async ({
  page,
  context,
}) => {
  await page.goto(LINK);
  const [players] = await Promise.all([
    context.waitForEvent("page"),
    button(page, "Run it").click(),
  ]);
  await expect(players.getByText("It is dark.")).toBeVisible();
  const picture = async () =>
    decodeURIComponent((await players.getByRole("img").getAttribute("src")) ?? "");

  await expect(page.getByRole("region", { name: "Running" })).toBeVisible();
  await click(page, floor.rooms[0]);
  await expect(page.getByRole("region", { name: "Running" })).toContainText(
    `1. ${floor.rooms[0]?.name}`,
  );
  const first = await picture();
  await click(page, floor.rooms[11]);
  await expect.poll(async () => (await picture()).length).toBeGreaterThan(first.length);
  const held = players.url() + (await players.content()) + (await picture());
  for (const secret of ["friday", "crypt", "4x3", "<text", ...floor.rooms.map(({ name }) => name)])
    expect(held).not.toContain(secret);

  // Hiding a room leaves no trace of it.
  await button(page, "Hide room 12").first().click();
  await expect.poll(picture).toBe(first);
  await Promise.all([page.reload(), players.reload()]);
  await expect(button(page, "Hide room 1")).toBeVisible();
  expect(await picture()).toBe(first);
});

test("the screen and the downloads are one dungeon with Seed empty, and the floor is in the link", async ({
  page,
}) => {
  await page.goto(`${LINK}&floors=2`);
  await page.getByText("Floors, secrets and more").click();
  await page.getByLabel("Seed").fill("");
  await button(page, "Floor 2").click();
  await expect(page).toHaveURL(/floor=2/);
  await expect(page).toHaveURL(/seed=\d+/);
  const { title } = JSON.parse(await file(page)) as PlanFile;
  await expect(page.locator("[data-map]")).toHaveAttribute("alt", `The map of ${title}`);

  await page.getByLabel("Locks").fill("99");
  await page.getByText("Players", { exact: true }).click();
  await expect(page.locator("[data-map]")).toHaveCount(0);
  await page.goto("#/map?seed=1&monsters=4");
  await expect(page.getByRole("radio", { name: "None" })).not.toBeChecked();
});

test("a Foundry module's script creates its documents once, with their ids", async () => {
  const zip = program(`${COMMAND} --floors 2 --cell-size 20 -o crypt.foundry.zip`).files[
    "crypt.foundry.zip"
  ];
  const files = unzipSync(zip ?? new Uint8Array());
  const read = (name: string) => new TextDecoder().decode(files[name]);
  const [scenes, journal] = [new Map<string, unknown>(), new Map<string, unknown>()];
  const keptIn = (world: Map<string, unknown>) => ({
    createDocuments(documents: { _id: string }[], { keepId }: { keepId: boolean }) {
      for (const document of documents) {
        expect(keepId && !world.has(document._id)).toBe(true);
        world.set(document._id, document);
      }
    },
  });
  const logIn = async (isGM: boolean) => {
    const hooks: (() => Promise<void>)[] = [];
    runInNewContext(read("import.js"), {
      Hooks: { once: (_: string, hook: () => Promise<void>) => hooks.push(hook) },
      game: { user: { isGM }, scenes, journal },
      fetch: (path: string) => new Response(read(path.replace("modules/crypt/", ""))),
      Scene: keptIn(scenes),
      JournalEntry: keptIn(journal),
    });
    for (const hook of hooks) await hook();
    return [scenes.size, journal.size];
  };
  expect([await logIn(false), await logIn(true), await logIn(true)]).toEqual([
    [0, 0],
    [2, 1],
    [2, 1],
  ]);
});
