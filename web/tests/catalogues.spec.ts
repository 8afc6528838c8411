/** A seed gives the same results in the browser as natively, however the work is shared out. */

import { readFileSync } from "node:fs";

import { answer, type Analysis, setCores } from "./support/analyze.ts";
import { program } from "./support/program.ts";
import { downloaded, expect, test } from "./support/test.ts";

const catalogue = readFileSync(
  new URL("../../crates/craps/tests/table/catalogue.txt", import.meta.url),
  "utf8",
);
const systems = [...catalogue.matchAll(/^([\w-]+): (-?[\d.]+), \S+ in (\d+), \S+ in (\d+)$/gm)];

for (const cores of [1, 3]) {
  test(`the catalogue of systems holds on ${cores} of the cores`, async ({ page }) => {
    await setCores(page, cores);
    const names = systems.map(([, name = ""]) => `strategy=${name}`).join("&");
    await page.goto(`#/analyze?${names}&seed=tests&method=simulate&sessions=100`);
    const { results } = await answer(page);
    expect(systems.length).toBeGreaterThan(30);
    expect(
      results.map(({ strategy, distribution, best, worst }) => [
        strategy,
        distribution.reduce((sum, { net, p }) => sum + net * p, 0).toFixed(2),
        String(best?.session),
        String(worst?.session),
      ]),
    ).toEqual(systems.map((line) => line.slice(1)));
  });

  test(`a run that is cut up for ${cores} of the cores is the program's`, async ({ page }) => {
    await setCores(page, cores);
    await page.goto(
      "#/analyze?strategy=hardway-parlay&strategy=proportional&seed=7&method=simulate&sessions=100k&shooters=2",
    );
    const { printed } = program(
      "craps analyze hardway-parlay proportional --seed 7 --method simulate --sessions 100k --shooters 2 --json",
    );
    expect(await answer(page)).toEqual(JSON.parse(printed) as Analysis);
  });
}

test("dungeons of every algorithm are the program's", async ({ page }) => {
  for (const algorithm of ["kruskal", "backtracker", "prim", "wilson"]) {
    const flags = {
      algorithm,
      rows: "20",
      cols: "30",
      wrap: "both",
      difficulty: "hard",
      seed: "friday night",
    };
    await page.goto(`#/map?plan=none&${new URLSearchParams(flags).toString()}`);
    await page
      .getByText("Other formats")
      .evaluate((summary) => summary.parentElement?.setAttribute("open", ""));
    const words = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
    const { bytes } = await downloaded(page.getByRole("button", { name: /^JSON / }));
    expect(bytes).toEqual(program(["dungeon", "export", "-o", "a.json", ...words]).files["a.json"]);
  }
});
