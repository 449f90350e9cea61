// The games of contests, in the formal way that statements tell them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readRule } from "lastmove";
import { isSure } from "../score-reading.js";

const ONE = ["An integer $n$ is on a board.", "One integer $n$."];
const TWO = ["There are two integers $a$ and $b$.", "Two integers a and b."];
const SIDES = ["They have a board of $n \\times m$ cells.", "Two integers $n$ and $m$."];
const LIST = "The first line has $n$ and $k$. The next has $a_1, a_2, \\ldots, a_n$.";
const ARRAY = ["There is an array $a_1, a_2, \\ldots, a_n$.", LIST];
const PILES = ["There are $n$ piles, and pile $i$ has $a_i$ stones.", LIST];
const STUCK = "The player who cannot move loses.";

const statement = ([start, input], game) =>
  `Ada and Bo play a game, and Ada moves first. ${start} ${game}
Input\n${input}\nOutput\nPrint Ada if Ada wins, and Bo otherwise.`;

const MOVES = [
  [
    ARRAY,
    "A player chooses an index $i$ ($1 \\le i \\le n$) and an integer $x$ ($1 \\le x \\le a_i$), and decreases $a_i$ by $x$.",
    "take 1 to n",
  ],
  [
    ARRAY,
    "A player selects $a_i$ and does $a_i := a_i - x$, where 1\u2009≤\u2009x\u2009≤\u2009k.",
    "take 1 to K",
  ],
  [
    ARRAY,
    "A player chooses an element and replaces it with any smaller positive integer.",
    "to k for k in 1 to n - 1",
  ],
  [
    ARRAY,
    "A player chooses an element and replaces it with a smaller non-negative integer.",
    "to k for k in 0 to n - 1",
  ],
  [ARRAY, "A player chooses an even element and divides it by 2.", "divide by 2 if n is even"],
  [PILES, "A player removes a number of stones that is a power of $k$.", "take powers of K"],
  [PILES, "A player removes some stones from a pile, or splits a pile in two.", "take any; split"],
  [
    PILES,
    "A player chooses a pile of size $x$ and reduces its size to $y$, where $1 \\le y < x$ and $y$ divides $x$.",
    "to k for k in proper divisors(n)",
  ],
  [
    PILES,
    "A player splits a pile into $y$ piles, each of size $z$, where $y > 1$.",
    "to k of n/k for k in divisors(n) if k > 1",
  ],
  [
    PILES,
    `In Nim, a player removes any number of stones from one pile. ${STUCK} Bo finds that dull, tiresome and old. So a player can only remove 2, 3 or 7 stones, by his decree.`,
    "take 2, 3, 7",
  ],
  [
    ONE,
    "A player chooses $x$ such that $0 < x < n$ and $n \\bmod x = 0$, and replaces $n$ with $n - x$.",
    "take proper divisors(n)",
  ],
  [
    ONE,
    "A player decreases the number by 1, or divides it by 3, rounding down. It is forbidden to decrease the number if it is equal to 1.",
    "take 1 if n != 1; divide by 3",
  ],
  [
    ONE,
    "A player subtracts any number from it. If it is Ada's turn, the number must be odd, but if it is Bo's turn, it must be even.",
    "take odd if turn = 1; take even if turn = 2",
  ],
  [
    ["They are given $n$, and start with $m = 1$.", ONE[1]],
    "A player may increase m by 1 or multiply m by 3. The result must not be greater than n. The player who gets m = n wins.",
    "heap n = 1; add 1 if n + k <= N; multiply by 3 if n * k <= N; until n >= N",
  ],
  [
    TWO,
    "A player subtracts a multiple of the smaller number from the larger number.",
    "heap a, b; to (a - k, b) for k in 1 to a if a >= b and b divides k; to (a, b - k) for k in 1 to b if b >= a and a divides k",
  ],
  [
    TWO,
    "A player decreases one of the numbers by 2 and the other by 1.",
    "heap a, b; to (a - 2, b - 1); to (a - 1, b - 2)",
  ],
  [
    SIDES,
    "A token starts at (1, 1). A player moves it from (i, j) to (i + 1, j) or (i + 1, j + 2).",
    "heap x, y; to (x - 1, y) if x > 1; to (x - 1, y - 2) if x > 1 and y > 2",
  ],
  [
    ["A token is on a 9 × 9 board, whose cells are (1, 1) to (9, 9).", "Its $x$ and $y$."],
    "A player moves it from (x, y) to (x - 3, y + 1) or (x, y - 1).",
    "heap x, y; to (x - 3, y + 1) if x > 3 and y + 1 <= 9; to (x, y - 1) if y > 1",
  ],
  [
    SIDES,
    "A chip is in the bottom left corner. A player moves it 1 or 2 cells up, or 1 cell to the right.",
    "heap up, across; to (up, across - 1) if 1 < across; to (up - k, across) for k in 1, 2 if k < up",
  ],
];

test("moves that are told in letters", async () => {
  const read = [];
  for (const [start, move] of MOVES)
    read.push((await readRule(statement(start, `${move} ${STUCK}`))).rule);
  assert.deepEqual(
    read,
    MOVES.map(([, , rule]) => rule),
  );
});

const PICK = "A player chooses one element and removes it.";
const SUMS = [
  [
    `${PICK} Ada wins if the sum of her numbers is odd, and otherwise Bo wins.`,
    "with x: to nothing scoring x; at the end, first wins if mine is odd",
  ],
  [
    `${PICK} If Ada's sum is a multiple of 4, Bo wins.`,
    "with x: to nothing scoring x; at the end, second wins if 4 divides theirs",
  ],
  [
    `${PICK} Bo wins if the difference between the scores is less than $k$.`,
    "with x: to nothing scoring x; at the end, second wins if abs(mine - theirs) < K",
  ],
  [
    `${PICK} Let $s$ be what Ada has collected. If $5 \\le s \\le k$, Ada wins.`,
    "with x: to nothing scoring x; at the end, first wins if mine >= 5 and mine <= K",
  ],
  [
    `${PICK} The game lasts $k$ moves. Bo wins if the sum of the remaining numbers is even.`,
    "with x: to nothing if moves < K; at the end, second wins if total is even",
  ],
  [
    `${PICK} The game ends when $k$ elements are left. If their sum is odd, Ada wins.`,
    "with x: to nothing if count > K; at the end, first wins if total is odd",
  ],
  [
    "A player takes 1 or 2 elements from the left of the array. The higher score wins.",
    "with first x: to nothing scoring x; with first x, y: to nothing scoring x + y",
  ],
];

test("numbers that are picked from a list, and the sum that names the winner", async () => {
  const read = [];
  for (const [game] of SUMS) read.push((await readRule(statement(ARRAY, game))).rule);
  assert.deepEqual(
    read,
    SUMS.map(([, rule]) => rule),
  );
});

test("a lesson may pick numbers too, and that always costs a look", async () => {
  for (const text of [
    "The numbers 1, 2, ..., 7 are on a board. Players take turns erasing one of the numbers, until two numbers remain. The first player wins if their sum is divisible by 3.",
    "На доске написаны числа 1, 2, ..., 7. Двое по очереди стирают по одному числу, пока не останется два числа. Если их сумма делится на 3, выигрывает первый.",
  ]) {
    const reading = await readRule(text);
    assert.deepEqual(
      [reading.rule, reading.position, isSure(reading)],
      [
        "with x: to nothing if count > 2; at the end, first wins if 3 divides total",
        "1 2 3 4 5 6 7",
        false,
      ],
    );
  }
});
