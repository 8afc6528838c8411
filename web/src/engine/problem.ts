import type { Failure } from "$engine/types";

/** Something that went wrong, worded for the user. */
export class Problem extends Error {
  constructor(
    message: string,
    /** The way out. */
    readonly hint: string | null = null,
    /** All that the engine said, if the problem came from there. */
    readonly failure?: Failure,
  ) {
    super(message);
  }

  /** The settings that would mend it, the likeliest first. */
  get settings(): string[] {
    return this.failure?.settings ?? [];
  }

  /** Returns what the engine said as a problem to show. */
  static of(failure: Failure): Problem {
    return new Problem(failure.message, failure.hint, failure);
  }

  /** Returns whatever was thrown as a problem to show. */
  static from(thrown: unknown): Problem {
    if (thrown instanceof Problem) return thrown;
    const cause = thrown instanceof Error ? thrown.message : String(thrown);
    return new Problem(`something went wrong in the page (${cause})`, "try again, or reload");
  }
}
