/** A server of the built site that a test can stop, or give a new release. */

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
};

export async function serveSite() {
  let isRenewed = false;
  // A new release has other names for its scripts, and the old ones are gone.
  const renamed = (text: string) =>
    text.replace(/(-[\w-]{8})\.js/g, "$1.new.js").replace(/("version":")/, "$1new");

  const server = createServer(({ url = "" }, response) => {
    const name = url.replace(/^\/site\/|\?.*/g, "") || "index.html";
    const isGone = isRenewed && renamed(name) !== name;
    const file = new URL(
      `../../dist/${isGone ? "gone" : name.replace(".new.", ".")}`,
      import.meta.url,
    );
    readFile(file).then(
      (bytes) => {
        const headers = {
          "Content-Type": TYPES[extname(name)] ?? "text/plain",
          "Cache-Control": "no-store",
        };
        const isRenamed = isRenewed && /\.(js|html)$/.test(name);
        response.writeHead(200, headers).end(isRenamed ? renamed(bytes.toString()) : bytes);
      },
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((ready) => server.listen(0, "127.0.0.1", ready));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/site/`,
    release: () => (isRenewed = true),
    stop: () => server.close().closeAllConnections(),
  };
}
