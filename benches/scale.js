// Time and peak memory at a size, and at ten times that size.

import assert from "node:assert/strict";
import { capped } from "./capped.js";
import { contestText, smallGames, wideNumbers } from "./inputs.js";
import { cost, head, median, ratio, row } from "./report.js";

const range = (count) => `1..${count}`;
const withSettings = (count) =>
  Array.from({ length: count }, (_, index) => `${index} ${3 + (index % (count / 100))}`).join("\n");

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
  for (const [work, name, count, rounds, make, game = "number-game", options] of [
    ["1,000,000 numbers up to 10,000", "solve", 1e6, 5, contestText],
    ["The same, with commas", "solve", 1e6, 5, (count) => contestText(count, ", ")],
    ["1,000,000 random 64-bit numbers", "solve", 1e6, 1, (count) => wideNumbers(count).join("\n")],
    ["200,000 games of three numbers", "solveAll", 2e5, 5, smallGames],
    ["`1..1000000` of `take 1, 3, 4`", "solveAll", 1e6, 5, range, "take 1, 3, 4"],
    [
      "`1..200000` of the same, with lengths",
      "solveAll",
      2e5,
      3,
      range,
      "take 1, 3, 4",
      { length: true },
    ],
    ["`1..200000` of `kayles`", "solveAll", 2e5, 3, range, "kayles"],
    [
      "200,000 games in a format",
      "solveAll",
      2e5,
      3,
      smallGames,
      "nim",
      { format: "T T*game(N N*n)" },
    ],
    [
      "100,000 games of `take 1, 2, K`, with 1,000 rules",
      "solveAll",
      1e5,
      3,
      withSettings,
      "take 1, 2, K",
      { format: "*game(n K)" },
    ],
    ["`take 1 to n/2` at 1,000,000", "solve", 1e6, 3, String, "take 1 to n/2"],
    [
      "`add 1, 4; multiply by 3; until n >= 10^6`, over 1,000,000 heaps",
      "solve",
      1e6,
      3,
      (count) => String(1e6 - count),
      "add 1, 4; multiply by 3; until n >= 10^6",
    ],
  ]) {
    const [tenth, full] = [count / 10, count].map((size) =>
      sample(rounds, name, game, make(size), options),
    );
    row(work, cost(tenth), cost(full), ratio(full.time, tenth.time));
  }
  console.log(
    `\nWith nothing to do, the process takes ${Math.round(capped("solve", "nim", "1").megabytes)} MB.`,
  );
}
