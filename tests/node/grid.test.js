// The dense grid against the general method, at sizes that a brute force could not play out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { solve, winningMoves } from "lastmove";

/** It gives no move, but the grid has no form for it. */
const OFF_THE_GRID = "; take digits(n) if 0 = 1";

const outcome = (...call) =>
  Promise.all([solve(...call), winningMoves(...call)]).catch((error) => error.message);

for (const [rule, position, searched = position] of [
  ["take any if gcd(k, n) = 1", "300 77"],
  ["take any if n mod k = 0", "360"],
  ["take any; split", "403 200", "9"],
  ["split if a != b", "250", "20"],
  ["take 1 to 9 if odd(n + k); divide by 2, 3", "5000"],
  ["to n - 3k for k in 0 to 500; take 1", "700"],
  ["add 1 to 3 if k != 2; multiply by 2; until n > 900", "1"],
  ["heap a, b; take any; to (a - k, b - k) for k in 1 to min(a, b)", "40 65"],
  ["heap a, b; add 1; multiply by 2; until a + b >= 150", "1 1 90 3"],
  ["heap a, b; to (a - 2k, b + k) for k in 1 to a; to (a, b - 1)", "50 2"],
  ["heap n, limit = n - 1; to (n - k, 2k) for k in 1 to min(n, limit)", "89"],
  ["multiply by 2, 3; until n >= 10^12", "1"],
  ["heap a, b; to (a + 10^9 * k, b + 10^9 * k) for k in 10^9 to 10^9 + 1; until a > 5", "1 1"],
  ["take 1; add 5 if n = 100", "200"],
  ["take 1 to 3 if 9 / (n - 50) != 7", "99"],
]) {
  test(rule, async () => {
    for (const [at, options] of [[position], [searched, { misere: true }]]) {
      const [quick, general] = [
        await outcome(rule, at, options),
        await outcome(rule + OFF_THE_GRID, at, options),
      ];
      assert.deepEqual(quick, general);
      assert.equal(typeof quick === "string", /n = 100|n - 50/.test(rule));
    }
  });
}
