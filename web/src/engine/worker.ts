/** Runs the engine away from the page's thread, one call at a time. */

import * as core from "$engine/core.js";
import * as pages from "$engine/pages.js";
import * as press from "$engine/press.js";
import type { Failure } from "$engine/types";

import type { Order, Reply } from "./messages";

const PROGRESS_EVERY_MS = 60;

function reply(message: Reply): void {
  postMessage(message);
}

let lastProgress = 0;

// The engine calls these by name.
Object.assign(globalThis, {
  reportNews(news: string) {
    reply({ kind: "news", news });
  },
  reportProgress(share: number) {
    const now = performance.now();
    if (now - lastProgress < PROGRESS_EVERY_MS) return;
    lastProgress = now;
    reply({ kind: "progress", share });
  },
});

async function carryOut({ name, request, moduleName, module }: Order): Promise<Reply> {
  const engine = { core, pages, press }[moduleName];
  const { memory } = await engine.default({ module_or_path: module });
  try {
    const answer: unknown = engine.call(name, request);
    return { kind: "answer", answer, memory: memory.buffer.byteLength };
  } catch (thrown) {
    // A refusal is plain data. An Error is a trap, after which the engine cannot be trusted.
    if (thrown instanceof Error) throw thrown;
    return { kind: "failure", failure: thrown as Failure, memory: memory.buffer.byteLength };
  }
}

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  carryOut(data).then(reply, (thrown: unknown) => {
    reply({ kind: "crash", cause: String(thrown) });
  });
});
