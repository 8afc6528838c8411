import { untrack } from "svelte";

import { modules, UNLOADED } from "./modules";
import { Problem } from "./problem";

/** What a piece of work is handed. It passes straight to the engine as a call's options. */
export interface Run<Value> {
  signal: AbortSignal;
  onProgress: (share: number) => void;
  /** Shows a first answer while the work goes on. */
  show: (value: Value) => void;
}

/** A problem that is not found again within this time has been mended. */
const MENDED_MS = 400;

type Work<Value> = (run: Run<Value>) => Promise<Value>;

/** The answer to the latest of a series of questions. Asking again cancels the one before. */
export class Latest<Value> {
  /** The last answer, which stays while the next is worked out. */
  value = $state.raw<Value>();
  /** Whether `value` answers an earlier question than the latest. */
  stale = $state(false);
  busy = $state(false);
  /** How much of the work is done, from 0 to 1, if it has said. */
  progress = $state<number>();
  problem = $state.raw<Problem>();

  #running: AbortController | undefined;
  #work: Work<Value> | undefined;

  /** Runs `work` now, and whenever state changes that it read before its first `await`. */
  static following<Value>(work: Work<Value>): Latest<Value> {
    const latest = new Latest<Value>();
    $effect(() => {
      latest.run(work);
      return () => latest.cancel();
    });
    return latest;
  }

  run(work: Work<Value>): void {
    this.cancel();
    this.#work = work;
    const { signal } = (this.#running = new AbortController());
    const whileLatest =
      <Argument>(act: (argument: Argument) => void) =>
      (argument: Argument) => {
        if (!signal.aborted) act(argument);
      };
    const show = whileLatest((value: Value) => {
      this.value = value;
      this.stale = false;
      this.problem = undefined;
    });
    const onProgress = whileLatest((share: number) => (this.progress = share));
    const mended = setTimeout(
      whileLatest(() => (this.problem = undefined)),
      MENDED_MS,
    );
    const fail = whileLatest((thrown: unknown) => {
      clearTimeout(mended);
      this.problem = Problem.from(thrown);
      if (thrown === UNLOADED) modules.addEventListener("load", () => this.retry(), { signal });
    });
    const finish = whileLatest(() => (this.busy = false));
    this.stale = this.busy = true;
    void work({ signal, onProgress, show }).then(show, fail).then(finish);
  }

  /** Asks the latest question again. */
  retry(): void {
    untrack(() => this.#work && this.run(this.#work));
  }

  cancel(): void {
    this.#running?.abort();
    this.busy = false;
    this.progress = undefined;
  }
}
