// The classics at 1,000 digits: the play that is named is legal, and leaves a lost position.

import assert from "node:assert/strict";
import { test } from "node:test";
import { solve, winningMoves } from "lastmove";
import { seeded } from "../seeded.js";

const random = seeded(12);
const huge = (digits = 999) =>
  BigInt(Array.from({ length: digits }, (_, at) => (at ? random(10) : 1 + random(4))).join(""));
const several = (count) => Array.from({ length: count }, () => huge());
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0n);
const taken = ({ from, to }) => from.map((number, place) => number - to[0][place]);
const oneAway = ([a, b]) => [
  [a + 1n, b],
  [a, b + 1n],
  [a - 1n, b],
  [b - 1n, a],
];

function root(n) {
  let guess = 1n << BigInt((n.toString(2).length >> 1) + 1);
  while (guess * guess > n) guess = (guess + n / guess) / 2n;
  return guess;
}
const timesPhi = (d) => (d + root(5n * d * d)) / 2n;
const safePair = (d) => [timesPhi(d), timesPhi(d) + d];
const ordered = ([a, b]) => (a < b ? [a, b] : [b, a]);
const laskerValue = (n) => n + (n === 0n ? 0n : [-1n, 0n, 0n, 1n][n % 4n]);

const FIBONACCI = [1n, 2n];
while (FIBONACCI.at(-1) < 10n ** 999n) FIBONACCI.push(FIBONACCI.at(-1) + FIBONACCI.at(-2));
const leastTerm = (n) =>
  FIBONACCI.reduceRight(
    ([rest, least], term) => (term <= rest ? [rest - term, term] : [rest, least]),
    [n],
  )[1];

const GAMES = {
  wythoff: {
    positions: () => [several(2), safePair(huge()), ...oneAway(safePair(huge()))],
    isLost: (pair) => ordered(pair)[0] === timesPhi(ordered(pair)[1] - ordered(pair)[0]),
    isLegal: (play) =>
      taken(play).every((k) => k >= 0n) && new Set(taken(play).filter(Boolean)).size === 1,
  },
  euclid: {
    positions: () => [several(2), [huge(), huge(500)], ...oneAway(safePair(huge()))],
    isLost: (pair) =>
      pair.includes(0n) || (pair[0] !== pair[1] && ordered(pair)[1] <= timesPhi(ordered(pair)[0])),
    isLegal: (play) =>
      taken(play).includes(0n) &&
      sum(taken(play)) > 0n &&
      sum(taken(play)) % ordered(play.from)[0] === 0n,
  },
  "fibonacci-nim": {
    positions: () => [
      [huge()],
      ...[-1n, 0n, 1n].map((off) => [FIBONACCI.at(-9 - random(9)) + off]),
    ],
    isLost: ([n, limit = n - 1n]) => n === 0n || leastTerm(n) > limit,
    isLegal: (play) =>
      taken(play)[0] > 0n &&
      taken(play)[0] <= play.from[1] &&
      play.to[0][1] === 2n * taken(play)[0],
  },
  staircase: {
    positions: () => [several(7), [7n ** 1000n, huge(), 7n ** 1000n]],
    isLost: (steps) =>
      steps.reduce((xor, coins, step) => (step % 2 ? xor : xor ^ coins), 0n) === 0n,
    isLegal: (play) => {
      const step = taken(play).findIndex((k) => k > 0n);
      return (
        step >= 0 &&
        taken(play).every(
          (k, at) => at === step || k === (at === step - 1 ? -taken(play)[step] : 0n),
        )
      );
    },
  },
  "moore:2": {
    positions: () => [
      several(6),
      Array(3).fill(huge()),
      Array.from({ length: 120 }, (_, at) => huge(at ? 19 : 30)),
    ],
    isLost: (heaps) =>
      Array.from({ length: 3400 }).every(
        (_, place) => sum(heaps.map((n) => (n >> BigInt(place)) & 1n)) % 3n === 0n,
      ),
    isLegal: (play) =>
      taken(play).every((k) => k >= 0n) && [1, 2].includes(taken(play).filter(Boolean).length),
  },
  lasker: {
    positions: () => [
      several(3),
      Array(2).fill(huge()),
      several(2).flatMap((_, at, both) => (at ? both : [sum(both) + 8n])),
    ],
    isLost: (heaps) => heaps.map(laskerValue).reduce((a, b) => a ^ b) === 0n,
    isLegal: ({ from: [n], to }) =>
      to.length === 1 ? to[0][0] < n : sum(to.flat()) === n && to[0][0] > 0n,
  },
};

for (const [game, { positions, isLost, isLegal }] of Object.entries(GAMES)) {
  test(game, async () => {
    const winners = new Set();
    for (const position of Array.from({ length: 6 }, positions).flat()) {
      const { firstPlayerWins, play } = await solve(game, position);
      assert.deepEqual([firstPlayerWins, play === null], [!isLost(position), isLost(position)]);
      winners.add(firstPlayerWins);
      if (!play) continue;
      const after =
        game === "lasker" ? position.toSpliced(play.heap, 1, ...play.to.flat()) : play.to[0];
      assert.ok(isLegal(play) && after.every((n) => n >= 0n) && isLost(after));
    }
    assert.equal(winners.size, 2);
  });
}

test("Lasker's splits are counted and indexed, however many there are", async () => {
  const [a, b] = several(2);
  const value = laskerValue(a) ^ laskerValue(b);
  const position = [[a + b], [value]];
  const { total } = await winningMoves("lasker|nim", position, { limit: 0 });
  assert.ok(total > 10n ** 400n);
  const { plays } = await winningMoves("lasker|nim", position, { offset: total / 3n, limit: 3 });
  assert.equal(new Set(plays.map(({ to }) => String(to))).size, 3);
  for (const { to } of plays) {
    assert.deepEqual(
      [sum(to.flat()), laskerValue(to[0][0]) ^ laskerValue(to[1][0])],
      [a + b, value],
    );
  }
});
