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
  solver.read(new TextEncoder().encode(text), layout, grouping);
  return solver;
}
