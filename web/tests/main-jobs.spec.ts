import { PAGES } from "../src/shell/pages.ts";
import { JOBS } from "./support/jobs.ts";
import { expect, test } from "./support/test.ts";

test("every page has a main job", () => {
  const paths = Object.keys(JOBS).map((address) => address.replace(/\?.*/, ""));
  expect(paths.toSorted()).toEqual(["", ...PAGES.map(({ path }) => path)].toSorted());
});

for (const [address, job] of Object.entries(JOBS)) {
  test(`#/${address} does its main job`, async ({ page }) => {
    await page.goto(`#/${address}`);
    await job(page);
  });
}
