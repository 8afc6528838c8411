import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { type Plugin, transformWithOxc } from "vite";

const FELT = "#0d3b2e";

const source = (path: string) => readFileSync(new URL(`../src/${path}`, import.meta.url), "utf8");

/** Draws the mark on baize, with the margin that a phone needs to cut it to any shape. */
async function icons(generated: string, sizes: number[]): Promise<[string, Uint8Array][]> {
  const press = (await import(
    pathToFileURL(`${generated}/press.js`).href
  )) as typeof import("$engine/press.js");
  press.initSync({ module: readFileSync(`${generated}/press_bg.wasm`) });
  return sizes.map((size) => {
    // The engine draws two pixels for each unit.
    const frame = `width="${size / 2}" height="${size / 2}" viewBox="-6 -6 44 44"`;
    const ground = `<rect x="-6" y="-6" width="44" height="44" fill="${FELT}"/>`;
    const svg = source("shell/mark.svg").replace(/viewBox="[^"]*">/, `${frame}>${ground}`);
    return [`icon-${size}.png`, press.call("press.chart", svg) as Uint8Array];
  });
}

/** Lets the site be installed, and adds the worker that keeps a copy of every file of it. */
export function offline(generated: string): Plugin {
  const SIZES = [192, 512];
  const manifest = {
    name: "Tumbledown",
    start_url: "./",
    display: "standalone",
    background_color: FELT,
    theme_color: FELT,
    icons: SIZES.map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: "any maskable",
    })),
    shortcuts: [{ name: "Track a night", url: "./#/track" }],
  };
  return {
    name: "offline",
    enforce: "post",
    apply: "build",
    transformIndexHtml: () => [
      { tag: "link", attrs: { rel: "manifest", href: "manifest.webmanifest" } },
      { tag: "link", attrs: { rel: "apple-touch-icon", href: "icon-192.png" } },
    ],
    generateBundle: {
      order: "post",
      async handler(_options, bundle) {
        const added = [
          ...(await icons(generated, SIZES)),
          ["manifest.webmanifest", JSON.stringify(manifest)] as const,
        ];
        for (const [fileName, source] of added) this.emitFile({ type: "asset", fileName, source });

        const names = [...Object.keys(bundle), ...added.map(([name]) => name)];
        const files = [...new Set(["index.html", ...names.toSorted()])];
        const page = bundle["index.html"];
        const hash = createHash("sha256").update(files.join());
        const version = hash.update(page?.type === "asset" ? page.source : "").digest("hex");
        const { code } = await transformWithOxc(source("offline/service-worker.ts"), "worker.ts");
        this.emitFile({
          type: "asset",
          fileName: "service-worker.js",
          source: `const RELEASE = ${JSON.stringify({ version, files })};\n${code}`,
        });
      },
    },
  };
}
