import { readFileSync } from "node:fs";

import { program } from "./support/program.ts";
import { choose, downloaded, expect, test } from "./support/test.ts";

test("typed rolls are played as the program plays them, and survive a reload", async ({ page }) => {
  // The pass line wins on the 7, the 11 and the point of 4, and loses on the 2.
  const rolls = "3-4 5-6 2-2 1-3 1-1";
  await page.goto("#/log?strategy=pass-line");
  await page.getByLabel("Your rolls").fill(rolls);
  await expect(page).toHaveURL(/1-1/);
  await page.reload();
  await expect(page.getByRole("heading", { name: "too few rolls" })).toBeVisible();
  await expect(page.getByRole("row", { name: /^pass-line \+\$20 / })).toBeVisible();

  const files = { "rolls.txt": rolls };
  const written = program("craps backtest pass-line --dice rolls.txt --csv out.csv", { files });
  const { bytes } = await downloaded(page.getByRole("button", { name: "backtest as CSV" }));
  expect(bytes).toEqual(written.files["out.csv"]);
});

test("a log too long for a link is audited, and its name stays text", async ({ page }) => {
  const [name, log] = ["<b>&.txt", "3-4 2-2 6-1\n".repeat(7000)];
  await page.goto("#/log");
  await choose(page.getByRole("button", { name: "Open a log" }), name, log);
  await expect(page.getByRole("heading", { name: "These dice are suspect." })).toBeVisible();
  await expect(page.getByText(`21,000 rolls from ${name}`)).toBeVisible();
  const { bytes } = await downloaded(page.getByRole("button", { name: "audit as SVG" }));
  const written = program(["craps", "audit", name, "--chart", "out.svg"], {
    files: { [name]: log },
  });
  expect(bytes.toString()).toBe(written.files["out.svg"]?.toString());

  await page.reload();
  await expect(page.getByRole("alert")).toContainText("is missing");
});

test("a tally is audited and not played", async ({ page }) => {
  const rows = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1].map((ways, place) => `${place + 2},${ways * 10}`);
  await page.goto("#/log");
  await page.getByLabel("Your rolls").fill(["total,count", ...rows].join("\n"));
  await expect(page.getByText("so no system can be played")).toBeVisible();
  await expect(
    page.getByRole("heading", { name: "no sign of bias in these 360 rolls" }),
  ).toBeVisible();
});

test("a slip in the rolls is named, and the text is kept", async ({ page }) => {
  await page.goto("#/log");
  await page.getByLabel("Your rolls").pressSequentially("7 8 13 9");
  await expect(page.getByRole("alert")).toContainText("13");
  await expect(page.getByLabel("Your rolls")).toHaveValue("7 8 13 9");
});

test("loaded dice from a seed are caught, and systems can be added and removed", async ({
  page,
}) => {
  await page.goto("#/log?sevens=9&length=3000");
  await expect(page.getByRole("heading", { name: "These dice are suspect." })).toBeVisible();
  await page.getByLabel("Add a system").selectOption("inside");
  await page.getByRole("button", { name: "Remove martingale" }).click();
  await expect(page.getByRole("rowheader")).toHaveText(["pass-odds", "iron-cross", "inside"]);
});

test("a workbook is read as the program reads it", async ({ page }) => {
  const book = readFileSync(
    new URL("../../crates/tumbledown/tests/table/workbooks/night.xlsx", import.meta.url),
  );
  await page.goto("#/log?strategy=pass-line");
  await choose(page.getByRole("button", { name: "Open a log" }), "night.xlsx", book);
  const { printed } = program("craps backtest pass-line --dice night.xlsx", {
    files: { "night.xlsx": book },
  });
  await expect(
    page.getByText(/\d+ rolls from night.xlsx/.exec(printed)?.[0] ?? "no rolls").first(),
  ).toBeVisible();
});
