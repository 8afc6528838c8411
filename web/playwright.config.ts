import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { defineConfig } from "@playwright/test";

const port = process.env.PORT ?? "4180";

/** The site is tested under a path, since it must work under any. */
const PATH = "/under/a/path/";

function findChromium(): string {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? places.find((place) => existsSync(place));
  if (!found) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return found;
}

export default defineConfig({
  testDir: "tests",
  // `.ci/web --optimised` makes the build that these need.
  testIgnore: process.env.OPTIMISED ? [] : "bundle.spec.ts",
  // The page itself uses every core.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}${PATH}`,
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    launchOptions: { executablePath: findChromium() },
  },
  webServer: {
    command: `npm run serve -- --port ${port} --strictPort --base ${PATH}`,
    url: `http://127.0.0.1:${port}${PATH}`,
  },
});
