/** What a user does, with a thumb on a phone and with a mouse on a desktop. */

import type { Locator, Page } from "@playwright/test";

import { expect, test } from "./test.ts";

export const isPhone = () => test.info().project.name === "phone";

export const tap = (target: Locator) => (isPhone() ? target.tap() : target.click());

/** Goes to another page by the menu. */
export async function visit(page: Page, name: string): Promise<void> {
  if (isPhone()) await page.getByRole("button", { name: "Menu" }).tap();
  await tap(page.getByRole("navigation").getByRole("link", { name, exact: true }));
}

/** Returns the button for one of the usual values of a setting. */
export const usual = (within: Page | Locator, setting: string, value: string) =>
  within.locator(`[data-usual="${setting}"]`).getByText(value, { exact: true });

/** Fails unless `field` is marked, and a message with `words` and no flag is in view just under it. */
export async function expectFault(field: Locator, words: string | RegExp): Promise<void> {
  const message = field.page().getByRole("alert");
  await expect(message).toContainText(words);
  await expect(message).not.toContainText("--");
  await expect(field).toHaveAttribute("aria-invalid", "true");
  await expect(message).toBeInViewport();
  const [above, below] = [await field.boundingBox(), await message.boundingBox()];
  const gap = (below?.y ?? NaN) - (above?.y ?? NaN) - (above?.height ?? NaN);
  expect(gap).toBeGreaterThanOrEqual(0);
  expect(gap).toBeLessThan(90);
}
