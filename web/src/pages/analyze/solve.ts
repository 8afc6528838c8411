/** Finding an answer: the exact attempts on one worker, and then any sessions on every core. */

import type { FullAnalysis, Query } from "$engine/types";

import type { CallOptions } from "../../engine/engine";
import { spread, withEngine, WORKERS } from "../../engine/pool";

/** With `curve`, exact answers also find how long sessions last, which takes much longer. */
export function solve(query: Query, curve: boolean, options: CallOptions): Promise<FullAnalysis> {
  return withEngine(async (engine) => {
    const ranges = await engine.call("analyze.begin", { query, curve, workers: WORKERS }, options);
    const orders = ranges.map((range) => ({ query, range }));
    return engine.call("analyze.finish", await spread("analyze.play", orders, options), options);
  });
}
