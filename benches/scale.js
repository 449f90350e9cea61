// Time and peak memory at a size, and at ten times that size.

import assert from "node:assert/strict";
import { capped } from "./capped.js";
import { contestText, smallGames, wideNumbers } from "./inputs.js";
import { cost, head, median, ratio, row } from "./report.js";

function sample(rounds, ...call) {
  const runs = Array.from({ length: rounds }, () => capped(...call));
  for (const { outcome } of runs) assert.equal(outcome, "solved");
  return {
    time: median(runs.map((run) => run.time)),
    megabytes: median(runs.map((run) => run.megabytes)),
  };
}

export function measure() {
  head("Work", "At a tenth", "At full size", "Growth in time");
  for (const [work, name, count, rounds, make] of [
    ["1,000,000 numbers up to 10,000", "solve", 1e6, 5, contestText],
    ["The same, with commas", "solve", 1e6, 5, (count) => contestText(count, ", ")],
    ["1,000,000 random 64-bit numbers", "solve", 1e6, 1, (count) => wideNumbers(count).join("\n")],
    ["200,000 games of three numbers", "solveAll", 2e5, 5, smallGames],
  ]) {
    const [tenth, full] = [count / 10, count].map((size) =>
      sample(rounds, name, "number-game", make(size)),
    );
    row(work, cost(tenth), cost(full), ratio(full.time, tenth.time));
  }
  console.log(
    `\nWith nothing to do, the process takes ${Math.round(capped("solve", "nim", "1").megabytes)} MB.`,
  );
}
