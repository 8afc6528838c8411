import type { Calls } from "$engine/types";

import type { Order, Reply } from "./messages";
import { compile, moduleFor } from "./modules";
import { Problem } from "./problem";
import EngineWorker from "./worker?worker&inline";

export type Request<Name extends keyof Calls> = Calls[Name]["request"];
export type Answer<Name extends keyof Calls> = Calls[Name]["answer"];

export interface CallOptions {
  /** Cancels the call. If it has begun, that ends the worker and all that the worker held. */
  signal?: AbortSignal | undefined;
  /** Hears how much is done, from 0 to 1. */
  onProgress?: ((share: number) => void) | undefined;
  /** Hears what has been found so far. */
  onNews?: ((news: string) => void) | undefined;
}

/** The worker died, most likely for lack of memory. The next call starts another. */
export class Crash extends Problem {
  constructor(cause: string) {
    super("the engine stopped unexpectedly", "try again, or ask for something smaller");
    this.cause = cause;
  }
}

/** One worker with the Rust engine in it. Calls run in order, and share what the engine holds. */
export class Engine {
  /** The bytes that the engine has taken, which WebAssembly never gives back. */
  memory = 0;

  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  /** Rejects with a {@link Problem}, or with the signal's reason. */
  call<Name extends keyof Calls>(
    name: Name,
    request: Request<Name>,
    options: CallOptions = {},
  ): Promise<Answer<Name>> {
    const moduleName = moduleFor(name, request);
    const answer = this.#queue.then(async () => {
      const module = await compile(moduleName);
      options.signal?.throwIfAborted();
      return this.#send({ name, request, moduleName, module }, options);
    });
    this.#queue = answer.catch(() => undefined);
    return answer as Promise<Answer<Name>>;
  }

  /** Ends the worker, and forgets all that it held. */
  close(): void {
    this.#worker?.terminate();
    // A call in progress would otherwise wait for ever.
    this.#worker?.dispatchEvent(new Event("error"));
    this.#worker = undefined;
    this.memory = 0;
  }

  #send(order: Order, { signal, onProgress, onNews }: CallOptions): Promise<unknown> {
    const worker = (this.#worker ??= new EngineWorker());
    const listening = new AbortController();
    const until = { signal: listening.signal };
    return new Promise((resolve, reject) => {
      const abandon = (reason: Error) => {
        listening.abort();
        this.close();
        reject(reason);
      };
      const hear = ({ data: reply }: MessageEvent<Reply>) => {
        if (reply.kind === "progress") {
          onProgress?.(reply.share);
        } else if (reply.kind === "news") {
          onNews?.(reply.news);
        } else if (reply.kind === "crash") {
          abandon(new Crash(reply.cause));
        } else {
          listening.abort();
          this.memory = reply.memory;
          if (reply.kind === "answer") resolve(reply.answer);
          else reject(Problem.of(reply.failure));
        }
      };
      worker.addEventListener("message", hear, until);
      worker.addEventListener(
        "error",
        () => {
          abandon(new Crash("the worker failed"));
        },
        until,
      );
      signal?.addEventListener(
        "abort",
        () => {
          abandon(signal.reason as Error);
        },
        until,
      );
      worker.postMessage(order);
    });
  }
}
