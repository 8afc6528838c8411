import { defineConfig } from "@playwright/test";

import tests from "../playwright.config.ts";

export default defineConfig({
  ...tests,
  testDir: ".",
  projects: tests.projects?.filter(({ name }) => name === "desktop") ?? [],
  outputDir: "../test-results",
  timeout: 600_000,
});
