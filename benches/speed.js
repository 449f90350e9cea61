// The shipped wasm in Chromium against each peer, turn and turn about.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { run } from "../scripts/tools.js";
import { serve } from "../tests/server.js";
import { contestText, semiprimes, wideNumbers } from "./inputs.js";
import { head, median, milliseconds, ratio, row } from "./report.js";

const PEERS = "benches/peers/target/release/peers";

function native(args, input) {
  const [time, answer] = execFileSync(PEERS, args, { input, encoding: "utf8" }).split(" ");
  return { time: Number(time), answer: Number(answer) };
}

async function compare(work, peerName, aim, rounds, ours, ...peers) {
  const times = [ours, ...peers].map(() => []);
  for (let round = 0; round < rounds; round++) {
    const results = [];
    for (const side of [ours, ...peers]) results.push(await side());
    for (const [side, { time, answer }] of results.entries()) {
      assert.equal(answer, results[0].answer, `The answers differ: ${work}`);
      times[side].push(time);
    }
  }
  const [our, ...theirs] = times.map(median);
  const best = Math.min(...theirs);
  row(work, peerName, milliseconds(our), milliseconds(best), ratio(best, our), `${aim}×`);
}

export async function measure(browser) {
  run(
    "cargo",
    "build",
    "--quiet",
    "--release",
    "--locked",
    "--manifest-path=benches/peers/Cargo.toml",
    "--target-dir=benches/peers/target",
  );
  const site = await serve();
  const page = await browser.newPage();
  // Isolation gives the page a finer clock.
  const isolated = {
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-embedder-policy": "require-corp",
  };
  await page.goto(site.put("/blank.html", "", isolated));
  const inBrowser =
    (name, ...args) =>
    () =>
      page.evaluate(
        async (job) => (await import("/benches/in-browser.js")).timed(...job),
        [name, args],
      );

  head("Work", "Peer", "Ours", "Peer's", "Our speed", "Aim");
  const text = contestText(100_000);
  await compare(
    "Number game, text of 100,000 numbers",
    "JavaScript: split, sieve, XOR",
    3,
    51,
    inBrowser("solve", text),
    inBrowser("splitSieveXor", text),
  );
  for (const [work, aim, numbers] of [
    ["10,000 random 64-bit numbers", 1, wideNumbers(10_000).join(" ")],
    ["1,000 products of two 32-bit primes", 2, semiprimes(1000).join(" ")],
  ]) {
    await compare(work, "`machine-factor`, native", aim, 9, inBrowser("solve", numbers), () =>
      native(["factor"], numbers),
    );
  }
  for (const [code, count, aim] of [
    ["0.6", 2 ** 18, 2],
    ["0.16", 509_622, 1],
    ["0.56", 653_570, 1],
  ]) {
    const solvers = ["rc", "rc2"].map((solver) => () => native([solver, code, count]));
    await compare(
      `${count.toLocaleString("en")} values of octal ${code}`,
      "`ogs`, native",
      aim,
      5,
      inBrowser("values", `octal:${code}`, count),
      ...solvers,
    );
  }
  const squares = ["subtract:squares", 1e6];
  await compare(
    "1,000,000 values of `subtract:squares`",
    "JavaScript mex loop",
    1,
    5,
    inBrowser("values", ...squares),
    inBrowser("mexOfSquares", ...squares),
  );
  await page.close();
  site.stop();
}
