import { fileURLToPath } from "node:url";

import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

import { fontLicences } from "./build/font-licences.ts";
import { offline } from "./build/offline.ts";
import { singleFile } from "./build/single-file.ts";

const generated = fileURLToPath(new URL("generated", import.meta.url));

export default defineConfig(({ mode }) => ({
  // Relative addresses let the site work under any path.
  base: "./",
  plugins: [svelte(), fontLicences(), (mode === "single" ? singleFile : offline)(generated)],
  resolve: { alias: { $engine: generated } },
  build: { license: { fileName: "licences.txt" }, reportCompressedSize: false },
  preview: { host: "127.0.0.1" },
}));
