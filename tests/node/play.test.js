// The page's own questions, asked of the wasm with no browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { initSync, menu, Solver } from "../../build/lastmove.js";
import { seeded } from "../seeded.js";

const { memory } = initSync({ module: readFileSync("build/lastmove_bg.wasm") });
const games = [
  ...menu().map(({ prefix, setting }) => prefix + (setting?.usual ?? "")),
  ...["subtract:2-4", "subtract:30,45", "octal:4.12", "octal:0.52", "kayles|number-game|potato"],
];

function at(solver, position) {
  solver.read(new TextEncoder().encode(position), "auto", "auto");
  return solver;
}

function choicesOf(board) {
  return board.piles.flatMap((pile, heap) =>
    (pile.choices ?? []).map((choice) => ({ ...choice, heap: String(heap + 1) })),
  );
}

for (const game of games) {
  for (const misere of [false, true]) {
    const name = `${game}${misere ? ", misère" : ""}`;

    test(`${name}: from a won position the computer beats random play`, () => {
      const [solver, random] = [new Solver(game, misere), seeded(7)];
      for (let seed = 0; seed < 25; seed++) {
        let position = solver.deal(seed);
        let computerMoves = at(solver, position).board(0).moverWins;
        for (let board = solver.board(0); !board.over; board = at(solver, position).board(0)) {
          const choices = choicesOf(board);
          const fallback = { heap: "1", amount: "30", left: "" };
          const { heap, amount, left } = choices[random(choices.length || 1)] ?? fallback;
          ({ position } = computerMoves
            ? solver.bestStep(0, "")
            : solver.play(0, heap, amount, left, ""));
          computerMoves = !computerMoves;
        }
        assert.equal(computerMoves, misere, `seed ${seed}`);
      }
    });

    test(`${name}: every view has an answer for every example`, () => {
      const solver = new Solver(game, misere);
      const { parts } = solver.rules();
      const examples = parts.length > 1 ? [solver.deal(1)] : parts[0].examples;
      for (const example of examples) {
        try {
          at(solver, example).answer(0);
        } catch (refusal) {
          assert.ok(misere && refusal.code === "too-large", example);
          continue;
        }
        const { solution } = solver.answer(0);
        assert.equal(solver.moves(0, "0", 6).total > 0n, solution.move !== null);
        assert.equal(solver.board(0).moverWins, solution.firstPlayerWins);
        assert.ok(solver.why(0).closing.length > 0);
      }
      const { wins, first } = solver.pattern(0, "20", false);
      for (let heap = first; heap <= 20 && parts.length === 1; heap++) {
        assert.equal(at(solver, String(heap)).answer(0).solution.firstPlayerWins, wins[heap] === 1);
        const { options } = solver.cell(0, heap);
        if (options.some((option) => option.wins)) assert.equal(wins[heap], 1);
      }
    });
  }

  if (game.includes("|")) continue;
  test(`${game}: a typed move is accepted exactly when it is legal`, () => {
    const solver = new Solver(game, false);
    for (let size = 1; size <= 12; size++) {
      const sorted = ({ position }) => position.split(" ").sort().join();
      const legal = choicesOf(at(solver, String(size)).board(0));
      const accepted = new Set();
      for (let amount = 0; amount <= size + 1; amount++) {
        for (let left = 0; left <= size + 1; left++) {
          try {
            accepted.add(sorted(solver.play(0, "1", String(amount), String(left), "")));
          } catch (refusal) {
            assert.equal(refusal.code, "bad-input");
          }
        }
      }
      assert.deepEqual(
        accepted,
        new Set(legal.map(({ amount, left }) => sorted(solver.play(0, "1", amount, left, "")))),
      );
    }
  });
}

test("when losing, the computer leaves room for a mistake", () => {
  // From 2 2, taking a whole heap leaves two replies of which one loses; taking 1 leaves two of three.
  assert.equal(at(new Solver("nim", false), "2 2").bestStep(0, "").position, "1 2");
  // From 5, eating 4 leaves only the winning reply. Eating 1 leaves 4, where eating 1 loses.
  assert.equal(at(new Solver("potato", false), "5").bestStep(0, "").position, "4");
});

test("the reason uses the position's own numbers", () => {
  const reasons = (game, text) =>
    at(new Solver(game, false), text)
      .why(0)
      .heaps.map((row) => row.reason);
  assert.deepEqual(reasons("potato", "9"), ["9 mod 5 = 4"]);
  assert.deepEqual(reasons("number-game", "18 7"), ["18 = 2 × 3 × 3", "7 is prime"]);
  assert.deepEqual(reasons("kayles", "10^100"), ["same place as 76 in the period of 12"]);

  const { heaps } = at(new Solver("number-game", false), `${"2 ".repeat(99_998)}16 3`).why(0);
  assert.deepEqual(
    heaps.slice(3).map(({ name, moved }) => [name, moved]),
    [
      ["99,999th number: 16", true],
      ["99,996 more", false],
    ],
  );
});

test("a thousand solves and errors leave memory flat", () => {
  const round = (index) => {
    const solver = new Solver(["kayles", "number-game", "subtract:1,3,4"][index % 3], false);
    at(solver, `${"6 ".repeat(2000)}${index + 1}`).answer(0);
    assert.throws(() => at(solver, `${"6 ".repeat(2000)}x`));
    assert.throws(() => new Solver("octal:0.8", false));
    solver.free();
  };
  for (let index = 0; index < 30; index++) round(index);
  const before = memory.buffer.byteLength;
  for (let index = 0; index < 1000; index++) round(index);
  assert.equal(memory.buffer.byteLength, before);
});
