import { PAGES } from "../src/shell/pages.ts";
import { expect, expectAccessible, test } from "./support/test.ts";

for (const path of ["", ...PAGES.map((page) => page.path)]) {
  test(`#/${path} fits a phone and a desktop, light and dark, with no serious axe finding`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(`#/${path}`);
    await expect(page.locator("h1")).toBeAttached();
    await page.waitForLoadState("networkidle");
    await expect(page.locator("[aria-busy=true], progress")).toHaveCount(0);
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await page.getByRole("main").textContent()).not.toMatch(/ --[a-z]/);
    for (const colorScheme of ["light", "dark"] as const) {
      for (const width of [360, 1440]) {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize({ width, height: 800 });
        await expectAccessible(page);
      }
    }
  });
}

test("an address that names no page says so, and leads home", async ({ page }) => {
  await page.goto("#/anal");
  await expect(page.getByRole("heading", { name: "There is no such page" })).toBeVisible();
  await page.getByRole("link", { name: "Start from the front page" }).click();
  await expect(page).toHaveTitle(/Exact craps odds/);
});
