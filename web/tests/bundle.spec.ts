/** These need the optimised build. */

import { answer, download, editor } from "./support/analyze.ts";
import { gzippedBeforeFirstAnswer, gzippedWithEditorAndFonts } from "./support/loaded.ts";
import { expect, test } from "./support/test.ts";

test("no more than 800 kB gzipped is loaded before the first answer", async ({ page }) => {
  expect(await gzippedBeforeFirstAnswer(page)).toBeLessThanOrEqual(800_000);
});

test("no more than 1,000 kB gzipped is loaded with the editor and the fonts", async ({ page }) => {
  expect(await gzippedWithEditorAndFonts(page)).toBeLessThanOrEqual(1_000_000);
});

test("the single file works from disk, with no other file", async ({ page }) => {
  const file = new URL("../dist/tumbledown.html", import.meta.url).href;
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(`${file}#/analyze?strategy=pass-line&rolls=1`);
  expect((await answer(page)).results[0]?.p_ahead).toBeCloseTo(244 / 495, 12);
  await expect(editor(page)).toContainText("on pass");
  expect((await download(page, "PNG chart")).subarray(1, 4).toString()).toBe("PNG");
  await page.getByRole("link", { name: "Odds" }).click();
  await expect(page.getByRole("row", { name: /^place 6/ })).toContainText("1.52% = 1/66");
  expect(asked.filter((url) => !/^(blob|data):/.test(url))).toEqual([file]);
});
