/** Fetches and compiles each WebAssembly module once, for every worker to share. */

import coreUrl from "$engine/core_bg.wasm?url";
import pagesUrl from "$engine/pages_bg.wasm?url";
import pressUrl from "$engine/press_bg.wasm?url";
import type { Query } from "$engine/types";

import type { ModuleName } from "./messages";
import { Problem } from "./problem";

const URLS: Record<ModuleName, string> = { core: coreUrl, pages: pagesUrl, press: pressUrl };
/** By address, which the modules of a quick build share. A browser may fail a second fetch of it. */
const compiled = new Map<string, Promise<WebAssembly.Module>>();

/** Why nothing can be asked for now. */
export const UNLOADED = new Problem(
  "the engine could not be loaded",
  "check your connection and try again; it also needs a browser from 2024 or later",
);

/** Dispatches `load` when a module has come, so that all that failed for want of it can go on. */
export const modules = new EventTarget();

/** Returns the smallest module that can make a call. The single file has only the largest. */
export function moduleFor(call: string, request: unknown): ModuleName {
  const [page = ""] = call.split(".");
  // A log that comes as a file may be a workbook.
  const hasFile = page === "log" && Boolean((request as Query).files?.length);
  if (page === "press" || hasFile || document.getElementById("module-press")) return "press";
  return ["analyze", "house", "strategy"].includes(page) ? "core" : "pages";
}

async function fetchBytes(name: ModuleName): Promise<ArrayBuffer> {
  // The single file carries its module compressed, in an element of its own.
  const carried = document.getElementById(`module-${name}`)?.textContent;
  const response = await fetch(carried ? `data:;base64,${carried}` : URLS[name]);
  if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
  if (!carried) return response.arrayBuffer();
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

export function compile(name: ModuleName): Promise<WebAssembly.Module> {
  let module = compiled.get(URLS[name]);
  if (!module) {
    module = fetchBytes(name)
      .then((bytes) => WebAssembly.compile(bytes))
      .catch(() => {
        compiled.delete(URLS[name]);
        throw UNLOADED;
      });
    module.then(
      () => modules.dispatchEvent(new Event("load")),
      () => undefined,
    );
    compiled.set(URLS[name], module);
  }
  return module;
}
