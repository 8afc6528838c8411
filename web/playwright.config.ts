import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { defineConfig } from "@playwright/test";

const port = process.env.PORT ?? "4180";

/** The site is tested under a path, since it must work under any. */
const PATH = "/under/a/path/";

/** Returns the path of a browser: that in the environment's `variable`, or the first of `names`. */
function find(variable: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[variable] ?? places.find((place) => existsSync(place));
  if (!found) throw new Error(`Install ${names[0]}, or set ${variable} to its path.`);
  return found;
}

// Playwright turns off each browser's background networking.
const chromium = {
  executablePath: find("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
};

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
    // Only the tests of working offline wait for a copy of the whole site.
    serviceWorkers: "block",
  },
  projects: [
    { name: "desktop", use: { launchOptions: chromium } },
    {
      name: "phone",
      testMatch: "rules/*.spec.ts",
      use: {
        launchOptions: chromium,
        viewport: { width: 360, height: 640 },
        hasTouch: true,
        isMobile: true,
      },
    },
  ],
  webServer: {
    command: `npm run serve -- --port ${port} --strictPort --base ${PATH}`,
    url: `http://127.0.0.1:${port}${PATH}`,
  },
});
