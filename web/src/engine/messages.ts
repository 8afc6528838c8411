/** What passes between the page and a worker. */

import type { Failure } from "$engine/types";

/** The small module that does most work, and the large one that also makes PNG and PDF. */
export type ModuleName = "core" | "pages" | "press";

export interface Order {
  name: string;
  request: unknown;
  moduleName: ModuleName;
  module: WebAssembly.Module;
}

export type Reply =
  | { kind: "progress"; share: number }
  | { kind: "news"; news: string }
  | { kind: "answer"; answer: unknown; memory: number }
  | { kind: "failure"; failure: Failure; memory: number }
  | { kind: "crash"; cause: string };
