// The dense grid against the general method, at sizes that a brute force could not play out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { solve, winningMoves } from "lastmove";
import { seeded } from "../seeded.js";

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
  ["take 1 to n/2", "3000 777"],
  ["take n/3 to 2n; split", "700", "12"],
  ["add 1 to n/2 + 1; until n >= 2000", "1 900"],
  ["heap a, b; to (a + 1, 10^9 * b); to (a + 2, b); until a > 9", "1 1"],
  ["heap a, b; to (b, a); to (a - 1, b)", "4 3"],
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
      assert.equal(typeof quick === "string", /n = 100|n - 50|\(b, a\)|9 \* b/.test(rule));
    }
  });
}

test("random rules with long lines of moves", async () => {
  const random = seeded(15);
  const pick = (...choices) => choices[random(choices.length)];
  const amounts = (n) =>
    `${pick(1, 1, 0, 3, `${n}/4`, `${n} mod 7`)} to ${pick(n, `${n}/2`, `2${n}`, 40, `${n} - 9`, `${n} mod 90`)}`;
  const onOneNumber = () =>
    pick(
      `take ${amounts("n")}`,
      `to n - ${pick(2, 3)}k for k in ${amounts("n")}`,
      `to k for k in ${pick(0, -5, "n/2")} to n - ${pick(0, 1, 4)}`,
      `take ${1 + random(5)}`,
      "to n/2",
    );
  const onTwo = () =>
    pick(
      `take ${amounts("n")}`,
      `to (a - k, b - ${pick("k", "2k", 1, 0)}) for k in ${amounts(pick("a", "b"))}`,
      `to (a - 2k, b + k) for k in ${amounts("a")}`,
      `to (a - ${1 + random(3)}, b + ${random(2)})`,
      `to (a, b - ${1 + random(3)})`,
    );
  for (let round = 0; round < 80; round++) {
    const [head, clause, position] = pick(
      ["", onOneNumber, `${random(600)}`],
      ["heap a, b; ", onTwo, `${30 + random(25)} ${random(50)}`],
    );
    // An ending that never comes keeps the rule from being known as a named game.
    const clauses = Array.from({ length: 1 + random(3) }, clause);
    const rule = `${head}${clauses.join("; ")}; until ${head ? "a" : "n"} < 0`;
    for (const options of [{}, { misere: true }]) {
      const general = await outcome(rule + OFF_THE_GRID, position, options);
      assert.deepEqual(await outcome(rule, position, options), general, `${rule} at ${position}`);
    }
  }
});
