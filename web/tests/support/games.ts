/** What the tests of the games share. */

import type { Page } from "@playwright/test";

import { choose, downloaded } from "./test.ts";

/** Text that would open an alert box, and so fail its test, if it were ever read as markup. */
export const MARKUP = `<img src=x onerror=alert(1)>"'&amp;`;

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

export const announced = (page: Page) => page.locator("[data-announcer]");

export async function save(page: Page): Promise<Buffer> {
  return (await downloaded(button(page, "Save"))).bytes;
}

export function openSave(page: Page, contents: string | Buffer | undefined): Promise<void> {
  return choose(button(page, "Open a save"), "game.json", contents ?? "");
}

/** Makes each write fail as a full store does, until a game is deleted. */
export function fillStore() {
  const { prototype } = IDBObjectStore;
  const { put, delete: remove } = Object.getOwnPropertyDescriptors(prototype);
  prototype.put = function (...values) {
    const request = put.value?.apply(this, values) as IDBRequest<IDBValidKey>;
    request.addEventListener("success", () => this.transaction.abort());
    return request;
  };
  prototype.delete = function (key) {
    Object.defineProperties(prototype, { put, delete: remove });
    return this.delete(key);
  };
}
