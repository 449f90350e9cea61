import type { ErrorCode, OtherReading, Refusal } from "../../build/lastmove.js";

export const BLOCKED =
  "This site’s Content-Security-Policy blocks the solver. It must allow 'wasm-unsafe-eval' in " +
  "script-src, and blob: in worker-src.";

/** An error whose message is fit to show a pupil. */
export class Failure extends Error {
  declare line?: number;
  declare column?: number;
  readonly #otherReadings: OtherReading[];

  constructor(
    readonly code: ErrorCode | "unavailable" | "stopped" | "crashed",
    message: string,
    otherReadings: OtherReading[] = [],
  ) {
    super(message);
    this.#otherReadings = otherReadings;
  }

  /** Ways to read the text that get past the error. Static, to stay off the library's errors. */
  static otherReadings(failure: Failure): OtherReading[] {
    return failure.#otherReadings;
  }
}

/** The solver refuses with plain data, which can leave a worker. Anything else is a fault. */
export function asFailure(thrown: unknown): Error {
  if (thrown instanceof Error) return thrown;
  const { code, cause, place, otherReadings } = thrown as Refusal;
  if (!place) return new Failure(code, cause, otherReadings);
  const [line, column] = place;
  const failure = new Failure(code, `Line ${line}, column ${column}: ${cause}`, otherReadings);
  return Object.assign(failure, { line, column });
}
