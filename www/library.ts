// The package's entry. It solves on the calling thread.

import type * as wasm from "../build/lastmove.js";
import { checkBytes } from "../build/lastmove.js";
import { initialise } from "./solver/compile.js";
import { readInto, solverFor } from "./solver/current.js";
import { asFailure, Failure } from "./solver/failure.js";

export type { ErrorCode, Move, Solution } from "../build/lastmove.js";

type Heaps = ReadonlyArray<number | bigint>;

/** Text as people type it, a list of heaps, or for a sum one list for each game. */
export type Position = string | Heaps | ReadonlyArray<Heaps>;

export interface Options {
  /** The last move loses. */
  misere?: boolean;
  /** Which numbers of a text are heaps. */
  layout?: wasm.Layout;
  /** Whether `100,200` in a text is one number or two. */
  grouping?: wasm.Grouping;
}

const USUAL_PAGE = 1000;

/** Names the winner and a winning move. */
export function solve(game: string, position: Position, options?: Options): Promise<wasm.Solution> {
  return attempt(() => open(game, position, options).solve());
}

/** Solves each of the games in one text. */
export function solveAll(game: string, text: string, options?: Options): Promise<wasm.Solution[]> {
  return attempt(() => open(game, text, options).solveAll());
}

/** Counts the winning moves, and lists `limit` of them (1,000 unless given) from `offset` on. */
export function winningMoves(
  game: string,
  position: Position,
  options?: Options & { offset?: number | bigint; limit?: number },
): Promise<{ total: bigint; moves: wasm.Move[] }> {
  return attempt(() => {
    const offset = whole(options?.offset ?? 0, "The offset");
    const limit =
      options?.limit === Infinity ? Infinity : whole(options?.limit ?? USUAL_PAGE, "The limit");
    return open(game, position, options).winningMoves(String(offset), Number(limit));
  });
}

/** The Grundy values of heaps 0 to `count - 1`. */
export function grundyValues(game: string, count: number): Promise<Uint32Array> {
  return attempt(() => solverFor(game, false).grundyValues(Number(whole(count, "The count"))));
}

/** The least period of the Grundy values with its least start, or null if none is proved. */
export function period(game: string): Promise<{ start: number; length: number } | null> {
  return attempt(() => solverFor(game, false).period() ?? null);
}

async function attempt<T>(work: () => T): Promise<T> {
  await initialise();
  try {
    return work();
  } catch (thrown) {
    throw asFailure(thrown);
  }
}

function open(game: string, position: Position, options?: Options): wasm.Solver {
  const solver = solverFor(game, Boolean(options?.misere));
  const layout = String(options?.layout ?? "auto");
  if (typeof position === "string") {
    return readInto(solver, position, layout, String(options?.grouping ?? "auto"));
  }
  const text = asText(position);
  try {
    return readInto(solver, text, layout === "each" ? layout : "list", "none");
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    // The caller never saw this text, so a place in it would mean nothing.
    throw asFailure({ ...(thrown as wasm.Refusal), place: undefined });
  }
}

function asText(position: Heaps | ReadonlyArray<Heaps>): string {
  if (!isList(position)) {
    throw new Failure("bad-input", "A position is a text, or a list of whole numbers.");
  }
  const items: unknown[] = Array.from<unknown>(position);
  const groups = items.length > 0 && items.every(isList) ? items : [items];
  // The limit is checked on the way, or the text could outgrow memory before it is refused.
  let bytes = 0;
  const digits = (heap: unknown, index: number): string => {
    const text = String(whole(heap, "Heap", index));
    bytes += text.length;
    checkBytes(bytes);
    return text;
  };
  return groups.map((heaps) => Array.from(heaps, digits).join(" ")).join("|");
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function whole(value: unknown, name: string, index?: number): number | bigint {
  const isExact = typeof value === "bigint" || Number.isSafeInteger(value);
  if (isExact && (value as number | bigint) >= 0) return value as number | bigint;
  const cause =
    Number.isInteger(value) && (value as number) > 0
      ? "is too large for a JavaScript number to hold exactly. Give it as a bigint or as text."
      : "must be a whole number, 0 or more.";
  throw new Failure("bad-input", `${index === undefined ? name : `${name} ${index + 1}`} ${cause}`);
}
