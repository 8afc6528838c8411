/** Measures the optimised page, against the release build of the program. */

import { fileURLToPath } from "node:url";

import type { Page } from "@playwright/test";

import { editor, setCores, standing } from "../tests/support/analyze.ts";
import { gzippedBeforeFirstAnswer, gzippedWithEditorAndFonts } from "../tests/support/loaded.ts";
import { expect, test } from "../tests/support/test.ts";

process.env.TUMBLEDOWN ??= fileURLToPath(
  new URL("../../target/release/tumbledown", import.meta.url),
);
const { program } = await import("../tests/support/program.ts");

const RUNS = 3;

function report(what: string, figure: string): void {
  console.log(`${what.padEnd(56)}${figure}`);
}

/** Returns the milliseconds from `edit`, a key or a new address, until the badge reads `awaited`. */
async function timeUntil(page: Page, awaited: string, edit: () => Promise<unknown>) {
  const watch = await page.evaluateHandle((awaited) => {
    let start = Infinity;
    for (const event of ["keydown", "hashchange"]) {
      addEventListener(event, ({ timeStamp }) => (start = timeStamp), {
        once: true,
        capture: true,
      });
    }
    const time = new Promise<number>((resolve) => {
      new MutationObserver((_, observer) => {
        const badge = document.querySelector("[data-standing]")?.textContent;
        if (badge !== awaited || start === Infinity) return;
        observer.disconnect();
        requestAnimationFrame(() => resolve(performance.now() - start));
      }).observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    return { time };
  }, awaited);
  await edit();
  return watch.evaluate(({ time }) => time);
}

const follow = (page: Page, hash: string) => page.evaluate((to) => (location.hash = to), hash);

test("size", async ({ page }) => {
  const bytes = await gzippedBeforeFirstAnswer(page);
  report("Loaded before the first answer", `${Math.round(bytes / 1000)} kB gzipped`);
  expect(bytes).toBeLessThanOrEqual(800_000);
});

test("size with the editor and the fonts", async ({ page }) => {
  const bytes = await gzippedWithEditorAndFonts(page);
  report("Loaded with the editor and the fonts", `${Math.round(bytes / 1000)} kB gzipped`);
  expect(bytes).toBeLessThanOrEqual(1_000_000);
});

test("from an edit to the first estimate", async ({ page }) => {
  const { strategies } = JSON.parse(program("craps strategies --json").printed) as {
    strategies: { name: string }[];
  };
  await page.goto("#/analyze");
  const times: [number, string][] = [];
  for (const { name } of strategies) {
    await follow(page, `#/analyze?strategy=${name}`);
    await expect(page.locator(".headline")).toContainText(name);
    await expect(standing(page)).toHaveText(/Estimate|Exact/);
    await editor(page).press("ControlOrMeta+End");
    times.push([await timeUntil(page, "Estimate", () => page.keyboard.press("Enter")), name]);
  }
  times.sort(([one], [other]) => one - other);
  const [[median] = [NaN], [slowest, name] = [NaN]] = [times[times.length >> 1], times.at(-1)];
  report(`Edit to estimate, median of ${times.length} systems`, `${median.toFixed(0)} ms`);
  report(`Edit to estimate, slowest (${name})`, `${slowest.toFixed(0)} ms`);
  expect(slowest).toBeLessThanOrEqual(300);
});

test("from an edit of a map to its picture", async ({ page }) => {
  await page.goto("#/map?rooms=12&party=4x3&locks=1&secret-doors=2&theme=crypt&seed=friday");
  await page.getByRole("button", { name: "Edit room 3", exact: true }).click();
  await page.getByLabel("Name", { exact: true }).fill("The larder");
  await page.getByRole("button", { name: "Done", exact: true }).click();
  const key = page.getByRole("region", { name: "The key" });
  await expect(key).toContainText("3. The larder");
  let slowest = 0;
  for (const name of ["Undo", "Redo", "Undo", "Redo"]) {
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    const start = performance.now();
    await page.getByRole("button", { name, exact: true }).dispatchEvent("click");
    await page.waitForFunction(
      (isNamed) =>
        document.body.textContent.includes("3. The larder") === isNamed &&
        !document.querySelector("[aria-busy=true]"),
      name === "Redo",
    );
    slowest = Math.max(slowest, performance.now() - start);
  }
  report("Edit of a map of 12 rooms, slowest of four", `${slowest.toFixed(0)} ms`);
  expect(slowest).toBeLessThanOrEqual(300);
});

test("the main thread", async ({ page }) => {
  await page.goto("#/");
  const tasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    const observer = new PerformanceObserver((list) => {
      durations.push(...list.getEntries().map(({ duration }) => duration));
    });
    observer.observe({ type: "longtask", buffered: true });
    return durations;
  });
  const menu = await page
    .locator("nav a")
    .evaluateAll((links) => links.map((a) => a.getAttribute("href") ?? ""));
  const long = "#/analyze?strategy=three-point-molly&method=simulate&sessions=3000000";
  let longest = 0;
  for (const hash of ["#/", ...menu, long]) {
    await follow(page, hash);
    await page.waitForTimeout(1000);
    await page.waitForFunction(() => !document.querySelector("[aria-busy=true], progress"));
    const found = await tasks.evaluate((durations) => Math.max(0, ...durations.splice(0)));
    report(`Longest task, ${hash.slice(0, 38)}`, found ? `${found.toFixed(0)} ms` : "under 50 ms");
    longest = Math.max(longest, found);
  }
  expect(longest).toBeLessThanOrEqual(100);
});

for (const [cores, badge, flags] of [
  [1, "Exact", "strategy=three-point-molly&bankroll=1000&shooters=20&method=exact"],
  [1, "Simulated", "strategy=three-point-molly&bankroll=1000&method=simulate&sessions=5000000"],
  [2, "Simulated", "strategy=three-point-molly&bankroll=1000&method=simulate&sessions=5000000"],
] as const) {
  test(`against native: ${badge} on ${cores}`, async ({ page }) => {
    await setCores(page, cores);
    const words = [...new URLSearchParams(flags)].flatMap(([name, value]) =>
      name === "strategy" ? [value] : [`--${name}`, value],
    );
    let [inPage, native] = [Infinity, Infinity];
    for (let run = 0; run < RUNS; run++) {
      await page.goto("#/odds");
      inPage = Math.min(
        inPage,
        await timeUntil(page, badge, () => follow(page, `#/analyze?${flags}`)),
      );
      const start = performance.now();
      program(["craps", "analyze", ...words, "--threads", String(cores), "--seed", "1"]);
      native = Math.min(native, performance.now() - start);
    }
    const figures = `${inPage.toFixed(0)} ms against ${native.toFixed(0)}: ${(inPage / native).toFixed(2)}x`;
    report(`${badge}, ${cores} of the cores`, figures);
  });
}
