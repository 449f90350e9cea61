// One game is kept at a time, so that its tables outlast a question and memory stays flat.

import { checkBytes, Solver } from "../../build/lastmove.js";

let current: { game: string; misere: boolean; solver: Solver } | undefined;

export function solverFor(game: string, misere: boolean): Solver {
  if (current && current.game === game && current.misere === misere) return current.solver;
  const solver = new Solver(String(game), misere);
  const old = current;
  current = { game, misere, solver };
  old?.solver.free();
  return solver;
}

export function readInto(solver: Solver, text: string, layout: string, grouping: string): Solver {
  checkBytes(text.length);
  // This takes half the time of `encode`, and the room that it does not touch costs nothing.
  const room = new Uint8Array(3 * text.length);
  const { written } = new TextEncoder().encodeInto(text, room);
  solver.read(room.subarray(0, written), layout, grouping);
  return solver;
}
