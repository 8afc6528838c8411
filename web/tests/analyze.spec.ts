import { answer, download, editor, give, linkTo, press, standing } from "./support/analyze.ts";
import { program } from "./support/program.ts";
import { downloaded, expect, expectAccessible, test } from "./support/test.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const terminal = (flags: string, files: Record<string, string> = {}): unknown =>
  JSON.parse(program(`craps analyze ${flags} --json`, { files }).printed);

test("a link gives an estimate, then the terminal's exact answer and its files", async ({
  page,
}) => {
  // The full answer waits for a pause, which does not pass while the clock stands still.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto("#/analyze?strategy=martingale&bankroll=310&shooters=5");
  await expect(standing(page)).toHaveText("Estimate");
  await page.clock.resume();
  await expect(standing(page)).toHaveText("Exact");
  await expect(page.locator("[data-announcer]")).toContainText("martingale walks away ahead in");

  const flags = "martingale --bankroll 310 --shooters 5";
  expect(await answer(page)).toEqual(terminal(flags));
  const { files } = program(`craps analyze ${flags} --csv sheet.csv`);
  expect((await download(page, "CSV")).toString()).toBe(files["sheet.csv"]?.toString());

  const svg = (await download(page, "SVG chart")).toString();
  const drawn = program(`craps analyze ${flags} --chart chart.svg`).files["chart.svg"];
  expect(svg).toBe(drawn?.toString());
  const width = await page.evaluate(
    async (png) => (await createImageBitmap(await (await fetch(png)).blob())).width,
    `data:image/png;base64,${(await download(page, "PNG chart")).toString("base64")}`,
  );
  expect(width).toBe(2 * Number(/width="(\d+)/.exec(svg)?.[1]));
});

test("chips on the felt write a system, which plays as the martingale does", async ({ page }) => {
  await page.goto("#/analyze?strategy=martingale&shooters=2");
  await press(page, "Build with chips");
  const pass = page.getByRole("dialog").locator('[data-bet="pass"]');
  await pass.click();
  await pass.click();
  await page.getByLabel("When a bet loses").selectOption("Double it");
  await page.getByLabel("When a bet wins").selectOption("Go back to the first stake");
  await expect(page.getByRole("dialog")).toContainText("on win pass: pass_bet = 2 * unit");
  await expectAccessible(page);
  await press(page, "See what it does");

  await expect(editor(page)).toContainText("keep pass_bet on pass");
  const [built, martingale] = (await answer(page)).results;
  expect(built?.strategy).toBe("my-system.craps");
  expect(built?.mean_net).toBeCloseTo(martingale?.mean_net ?? NaN, 6);
});

test("the editor colours, completes and underlines, and the edit travels in the link", async ({
  page,
}) => {
  await page.goto("#/analyze?strategy=pass-line&rolls=1");
  await expect(standing(page)).toHaveText("Exact");
  await editor(page).fill("bet 36 on feild");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("feild");
  await expect(page.getByRole("alert").last()).toContainText("did you mean field?");
  await expect(standing(page)).toHaveText("Out of date");

  await editor(page).fill("bet 36 on ");
  await page.keyboard.type("fie");
  await page.getByRole("option", { name: /^field/ }).click();
  await expect(page.locator(".role-bet")).toHaveText("field");
  await expect(page).toHaveURL(/bet\+36\+on\+field/);

  await page.reload();
  await expect(editor(page)).toHaveText("bet 36 on field");
  // The field wins 16 rolls in 36, and costs 1 in 18.
  const [field] = (await answer(page)).results;
  expect(field?.p_ahead).toBeCloseTo(16 / 36, 12);
  expect(field?.mean_net).toBeCloseTo(-2, 12);
  const saved = await downloaded(page.getByRole("button", { name: "Download my-pass-line.craps" }));
  expect(saved.bytes.toString()).toBe("bet 36 on field");

  await page.getByLabel("Bankroll ($)").fill("40");
  await expect(page).toHaveURL(/bankroll=40/);
  await page.goBack();
  await expect(page.getByLabel("Bankroll ($)")).toHaveValue("");
  await page.goForward();
  await expect(page.getByLabel("Bankroll ($)")).toHaveValue("40");
});

test("the form of house rules changes the answer, and its file opens in the terminal", async ({
  page,
}) => {
  await page.goto(linkTo("bet 36 on field", { rolls: "1" }));
  await page.getByRole("button", { name: "House rules" }).click();
  await page.getByLabel("Minimum ($)", { exact: true }).fill("ten");
  await press(page, "Use these rules");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("must be an amount");
  await page.getByLabel("Minimum ($)", { exact: true }).fill("10");
  await page.getByLabel("Don't bets push on").selectOption("2");
  await page.getByText("Payouts").click();
  await page.getByLabel("Field 12").fill("3:1");
  await expectAccessible(page);
  const table = await downloaded(
    page.getByRole("dialog").getByRole("button", { name: "Download" }),
  );
  await press(page, "Use these rules");

  await expect(page.getByRole("button", { name: "House rules" })).toContainText("$10 to $5,000");
  const found = await answer(page);
  expect(found.results[0]?.mean_net).toBeCloseTo(-1, 12);
  const files = { "mine.craps": "bet 36 on field", "house.toml": table.bytes.toString() };
  expect(found).toEqual(terminal("mine.craps --rolls 1 --table house.toml", files));
});

test("a strategy opens by drop, and a table by paste", async ({ page }) => {
  await page.goto("#/analyze?strategy=pass-line&rolls=1");
  await expect(standing(page)).toHaveText("Exact");
  await give(page, "drop", "windows.craps", "\ufeffbet 25 on field\r\n");
  await expect(editor(page)).toHaveText("bet 25 on field");
  await give(page, "paste", "downtown.toml", 'odds = "10x"');
  await expect(page.getByRole("button", { name: "House rules" })).toContainText("10x odds");
  const names = (await answer(page)).results.map(({ strategy }) => strategy);
  expect(names).toEqual(["windows.craps", "pass-line"]);
});

test("a trip with a goal, a sweep and loaded dice is ranked as in the terminal", async ({
  page,
}) => {
  await page.goto("#/analyze?strategy=pass-line&bankroll=100");
  await page.getByLabel("Hours").fill("0.2");
  await page.getByLabel("Quit when up").fill("50");
  for (const heading of ["Plan a trip", "Try many values", "Load the dice"]) {
    await page.locator("summary", { hasText: heading }).click();
  }
  await page.getByLabel("Bankroll needed to survive").fill("90%");
  await page.getByLabel("Sweep", { exact: true }).fill("unit=10,25");
  await page.getByLabel("Rank by").selectOption("goal");
  await page.getByLabel("Rolls for each seven").fill("6.3");

  const flags = "--hours 0.2 --stop-win 50 --survive 90% --sweep unit=10,25 --rank-by goal";
  expect(await answer(page)).toEqual(terminal(`pass-line --bankroll 100 ${flags} --sevens 6.3`));
  await expect(
    page.getByRole("heading", { name: /unit=25 reaches the goal most often/ }),
  ).toBeVisible();
});

test("charts are read by pointer and by keyboard", async ({ page }) => {
  await page.goto("#/analyze?strategy=pass-line&rolls=1");
  await expect(standing(page)).toHaveText("Exact");
  const bars = page.getByRole("slider", { name: "Where sessions of pass-line end" });
  await bars.hover({ position: { x: 5, y: 50 } });
  // The pass line loses 251 games in 495.
  await expect(bars).toContainText("50.71% end at -$10");
  await bars.press("End");
  await expect(bars).toContainText("49.29% end at +$10");

  await page.getByText("How long sessions last").click();
  const curve = page.getByRole("slider", { name: "The chance of still playing" });
  await curve.press("Home");
  await expect(curve).toHaveAttribute("aria-valuetext", "After 0 rolls: pass-line 100%");
  await curve.press("ArrowRight");
  await expect(curve).toHaveAttribute("aria-valuetext", "After 1 roll: pass-line 0%");
});

test("the worst session of a simulation is stepped through on the felt", async ({ page }) => {
  await page.goto(linkTo("bet 7 on field", { rolls: "3", method: "simulate", sessions: "500" }));
  const session = (await answer(page)).results[0]?.worst?.session;
  await page.getByRole("link", { name: "Worst" }).click();
  await expect(page).toHaveURL(new RegExp(`#/casino.*session=${String(session)}&`));
  await press(page, "Play");
  await expect(page.getByRole("button", { name: "Watch the next session" })).toBeVisible();
  await expect(page.getByRole("main")).toContainText("-$21");
});

test("the opening example counts stalls as running out, beside the other three figures", async ({
  page,
}) => {
  const { results } = terminal("martingale --bankroll 300") as {
    results: Record<string, number>[];
  };
  const { p_broke = NaN, p_stalled = NaN } = results[0] ?? {};
  await page.goto("#/");
  const names = ["Walk away ahead", "Run out of money", "Lose half or more", "Average result"];
  await expect(page.getByRole("term")).toHaveText(names);
  await expect(page.getByRole("definition").nth(1)).toHaveText(
    `${(100 * (p_broke + p_stalled)).toFixed(1)}%`,
  );
});

test("a bet that is always under the minimum is named before any figure", async ({ page }) => {
  await page.goto(linkTo("bet 10 on pass\nbet 2 on field", { rolls: "2" }));
  await expect(standing(page)).toHaveText("Exact");
  await expect(page.locator(".answer")).toContainText(
    /never made its bet; refused as under the minimum.*walks away ahead/s,
  );
});
