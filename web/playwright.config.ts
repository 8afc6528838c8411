import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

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

/** `.ci/web --optimised` makes the build that these need. */
const UNBUILT = process.env.OPTIMISED ? [] : ["bundle.spec.ts"];

export default defineConfig({
  testDir: "tests",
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
    // The tests of working offline do the main jobs in Chromium.
    {
      name: "desktop",
      testIgnore: [...UNBUILT, "phone/*", "main-jobs.spec.ts"],
      use: { launchOptions: chromium },
    },
    {
      name: "phone",
      testMatch: ["rules/*.spec.ts", "phone/*.spec.ts"],
      use: {
        launchOptions: chromium,
        viewport: { width: 360, height: 640 },
        hasTouch: true,
        isMobile: true,
      },
    },
    {
      name: "firefox",
      testMatch: "main-jobs.spec.ts",
      // This channel drives an ordinary Firefox, by WebDriver BiDi. Playwright is held at 1.64,
      // since later ones send it a command that Firefox ESR 153 does not know.
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: {
          executablePath: find("FIREFOX", "firefox-esr", "firefox"),
          downloadsPath: fileURLToPath(new URL("test-results/downloads", import.meta.url)),
        },
      },
    },
  ],
  webServer: {
    command: `npm run serve -- --port ${port} --strictPort --base ${PATH}`,
    url: `http://127.0.0.1:${port}${PATH}`,
  },
});
