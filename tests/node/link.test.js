import assert from "node:assert/strict";
import { test } from "node:test";
import { runnerImport } from "vite";
import { seeded } from "../seeded.js";

const { module } = await runnerImport("./www/page/link.ts");
const { fromHash, toHash } = module;

test("the documented link opens whole", () => {
  const link =
    "#game=number-game&position=18+6&misere=1&mode=play&answers=hidden&layout=list&grouping=none&embed=1";
  const state = fromHash(link);
  assert.deepEqual(state, {
    game: "number-game",
    position: "18 6",
    misere: true,
    mode: "play",
    answers: "hidden",
    layout: "list",
    grouping: "none",
    embed: true,
  });
  assert.equal(toHash(state, true), link);
});

test("a link holds up to 8,000 characters after the page's address", () => {
  const ofLength = (length) => toHash(fromHash("#game=nim&position=".padEnd(length, "7")), false);
  assert.equal(ofLength(8000).length, 8000);
  assert.equal(ofLength(8001), undefined);
});

// Set FUZZ_SECONDS to go on for that long.
test("any link opens, and its state survives being linked again", () => {
  const pieces = [
    ..."game= position= misere= mode= answers= layout= grouping= embed= __proto__= & = # % + : , | 1 0".split(
      " ",
    ),
    ...[
      "%2",
      "%2C",
      "%25",
      "%0D%0A",
      "%F0%9F",
      "%00",
      "é",
      "🥔",
      "\ud800",
      " ",
      "\n",
      "<",
      '"',
      "nim",
      "false",
    ],
  ];
  const random = seeded(1);
  const end = Date.now() + 1000 * Number(process.env.FUZZ_SECONDS ?? 0);
  for (let round = 0; round < 5000 || Date.now() < end; round++) {
    const hash = Array.from({ length: random(14) }, () => pieces[random(pieces.length)]).join("");
    const state = fromHash(hash);
    const address = new URL(toHash(state, state.embed), "http://localhost/");
    assert.deepEqual(fromHash(address.hash), state, hash);
  }
});
