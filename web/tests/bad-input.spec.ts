import { answer, editor, linkTo, press, standing } from "./support/analyze.ts";
import { choose, expect, test } from "./support/test.ts";

test("a strategy that never ends gets a message, and keeps its text", async ({ page }) => {
  await page.goto(linkTo("# never bets", { "stop-win": "100" }));
  await expect(page.getByRole("alert")).toContainText(/may never bet/i);
  await expect(editor(page)).toHaveText("# never bets");
});

test("a huge file and a file that is not text are refused, and change nothing", async ({
  page,
}) => {
  await page.goto(linkTo("bet 5 on field", { rolls: "1" }));
  const open = page.getByRole("button", { name: "Open", exact: true });
  await choose(open, "huge.craps", "#".repeat(5_000_000));
  await expect(page.getByRole("alert")).toContainText("over this page's limit of 64 KiB");
  await choose(open, "photo.craps", Buffer.from([0x89, 0x50, 0, 0, 0, 0x1a, 0x0a, 0xff, 0x01]));
  await expect(page.getByRole("alert")).toContainText("is not plain text");
  await expect(editor(page)).toHaveText("bet 5 on field");
  await expect(standing(page)).toHaveText("Exact");
});

test("a damaged link says what is wrong, and can be mended in place", async ({ page }) => {
  await page.goto(`${linkTo("bet 5 on field", { rolls: "1" })}&bankroll=3%E0%A4`);
  await expect(page.getByRole("alert")).toHaveText([/could not be read/, /for “Bankroll”/]);
  await expect(editor(page)).toHaveText("bet 5 on field");
  await page.getByLabel("Bankroll ($)").fill("300");
  await expect(standing(page)).toHaveText("Exact");

  await page.goto(`${linkTo("bet 5 on field", { rolls: "1" })}&bankro`);
  await expect(page.getByRole("alert")).toContainText("no setting bankro");
  await press(page, "Leave out bankro");
  await expect(standing(page)).toHaveText("Exact");
  await expect(editor(page)).toHaveText("bet 5 on field");
});

test("markup in a name, a seed or a strategy stays text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const query = new URLSearchParams({
    strategy: `${markup}.craps`,
    [`file.${markup}.craps`]: `bet 5 on field # ${markup}`,
    seed: markup,
    method: "simulate",
    sessions: "10",
  });
  await page.goto(`#/analyze?${query.toString()}`);
  expect((await answer(page)).results[0]?.strategy).toBe(`${markup}.craps`);
  await expect(page.getByRole("heading", { level: 2 }).first()).toContainText(markup);
  await expect(editor(page)).toContainText(markup);
  await expect(page.locator("main img[src=x]")).toHaveCount(0);
});

test("long work can be cancelled, and a crashed worker is reported and replaced", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const post: (this: Worker, order: unknown) => void = Worker.prototype.postMessage;
    let hasCrashed = false;
    Worker.prototype.postMessage = function (order: { name: string }) {
      if (order.name !== "analyze.begin" || hasCrashed) return post.call(this, order);
      hasCrashed = this.dispatchEvent(new Event("error"));
    };
  });
  await page.goto(linkTo("bet 5 on field", { method: "simulate", sessions: "10000000000" }));
  await expect(page.getByRole("alert")).toContainText("stopped unexpectedly");
  await press(page, "Try again");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await press(page, "Cancel");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(standing(page)).toHaveText("Estimate");
  await expect(editor(page)).toHaveText("bet 5 on field");
});

for (const path of ["odds", "casino"]) {
  test(`a dot between thousands in a table file is refused on #/${path}`, async ({ page }) => {
    const flags = new URLSearchParams({ table: "my.toml", "file.my.toml": "maximum = 5.000" });
    await page.goto(`#/${path}?${flags}`);
    await expect(page.getByRole("alert")).toContainText(/write .?5000.? or .?5/i);
  });
}
