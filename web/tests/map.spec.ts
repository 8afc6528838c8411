import { execFileSync } from "node:child_process";

import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";

import { button, MARKUP } from "./support/games.ts";
import { program } from "./support/program.ts";
import { downloaded, expect, test } from "./support/test.ts";

const FLAGS = "seed=friday&rows=5&cols=7&locks=1&secret-doors=2";
const COMMAND =
  "dungeon export --plan rooms --seed friday --rows 5 --cols 7 --locks 1 --secret-doors 2";

const picture = (page: Page) => page.locator("[data-map]");
const format = (page: Page, name: string) =>
  page.getByRole("button", { name: new RegExp(`^${name} `) });

async function drawn(page: Page): Promise<string> {
  await expect(picture(page)).toBeVisible();
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  await page
    .getByText("Other formats")
    .evaluate((summary) => summary.parentElement?.setAttribute("open", ""));
  return (await downloaded(format(page, "SVG"))).bytes.toString();
}

test("the map follows its settings and its view, and is the program's", async ({ page }) => {
  await page.goto(`#/map?${FLAGS}`);
  await expect(page.getByRole("region", { name: "The key" })).toContainText("Locked");
  expect(await drawn(page)).toBe(program(`${COMMAND} -o a.svg`).files["a.svg"]?.toString());
  await page.getByText("Players", { exact: true }).click();
  await page.getByText("Crypt", { exact: true }).click();
  await expect(page.getByRole("region", { name: "The key" })).toHaveCount(0);
  const handout = program(`${COMMAND} --theme crypt --view player -o a.svg`);
  expect(await drawn(page)).toBe(handout.files["a.svg"]?.toString());
});

test("every format downloads, and outside readers open them", async ({ page }) => {
  await page.goto(`#/map?${FLAGS}&style=ink&paper=letter`);
  await drawn(page);
  const bytes = async (name: string) => (await downloaded(format(page, name))).bytes;
  const words = async (name: string) =>
    execFileSync("pdftotext", ["-", "-"], { input: await bytes(name) }).toString();
  expect(await words("Map and key")).toMatch(/secret door/i);
  expect(await words("Handout")).not.toMatch(/secret/i);
  expect(JSON.parse(String(await bytes("Tabletop scene")))).toMatchObject({ format: 0.3 });
  for (const name of ["PNG", "Bare PNG"]) {
    const width = await page.evaluate(
      async (base64) =>
        (
          await createImageBitmap(
            new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
          )
        ).width,
      (await bytes(name)).toString("base64"),
    );
    expect(width).toBeGreaterThan(500);
  }
  for (const name of ["TMX", "TMJ"])
    expect(Object.keys(unzipSync(await bytes(name)))).toHaveLength(2);
  for (const [name, file] of Object.entries({
    JSON: "a.json",
    DOT: "a.dot",
    Text: "a.txt",
    CSV: "a.csv",
  })) {
    expect(await bytes(name)).toEqual(program(`${COMMAND} -o ${file}`).files[file]);
  }
});

test("it opens on rooms with a seed of its own, and zooms and pans by keyboard", async ({
  page,
}) => {
  await page.goto("#/map");
  await expect(page).toHaveURL(/seed=\d+/);
  await expect(page.getByRole("radio", { name: "Rooms" })).toBeChecked();
  await expect(picture(page)).toHaveJSProperty("complete", true);
  const before = await picture(page).boundingBox();
  await page.getByRole("button", { name: "Zoom in" }).press("Enter");
  const zoomed = await picture(page).boundingBox();
  expect(zoomed?.width).toBeCloseTo(1.5 * (before?.width ?? 0), 0);
  await page.keyboard.press("ArrowLeft");
  expect((await picture(page).boundingBox())?.x).toBeGreaterThan(zoomed?.x ?? Infinity);
  await button(page, "Fit").click();
  expect((await picture(page).boundingBox())?.width).toBeCloseTo(before?.width ?? 0, 0);
  const first = page.url();
  await button(page, "Another").click();
  await expect(page).not.toHaveURL(first);
});

test("a map that is too large gets a message, and markup in a title stays text", async ({
  page,
}) => {
  await page.goto("#/map?rows=500&cols=500");
  await expect(page.getByRole("alert")).toContainText("2,500 locations");
  await page.goto(`#/map?seed=1&title=${encodeURIComponent(MARKUP)}`);
  await expect(picture(page)).toHaveAttribute("alt", `The map of ${MARKUP}`);
});
