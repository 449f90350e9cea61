// The built-in games against other solvers.

import { contestText, semiprimes, wideNumbers } from "./inputs.js";
import { compare, native, ogs, sideBySide } from "./side-by-side.js";

export const measure = (browser) =>
  sideBySide(browser, async ({ warm, first }) => {
    const text = contestText(100_000);
    await compare(
      "Number game, text of 100,000 numbers",
      "JavaScript: split, sieve, XOR",
      3,
      51,
      warm("solve", text),
      warm("splitSieveXor", text),
    );
    for (const [work, aim, numbers] of [
      ["10,000 random 64-bit numbers", 1, wideNumbers(10_000).join(" ")],
      ["1,000 products of two 32-bit primes", 2, semiprimes(1000).join(" ")],
    ]) {
      await compare(
        work,
        "`machine-factor`, native",
        aim,
        9,
        warm("solve", numbers),
        native(["factor"], numbers),
      );
    }
    const octal = (code, count, call, aim, rounds, ours) =>
      compare(
        `${count.toLocaleString("en")} values of octal ${code}, ${call}`,
        "`ogs`, native",
        aim,
        rounds,
        ours("values", `octal:${code}`, count),
        ...ogs(code, count),
      );
    await octal("0.6", 2 ** 18, "warm", 2, 3, warm);
    for (const game of [
      ["0.16", 509_622],
      ["0.56", 653_570],
    ]) {
      await octal(...game, "first call", 1, 5, first);
      await octal(...game, "warm", 3, 5, warm);
    }
    const squares = ["subtract:squares", 1e6];
    await compare(
      "1,000,000 values of `subtract:squares`",
      "JavaScript mex loop",
      1,
      3,
      warm("values", ...squares),
      warm("mexOfSquares", ...squares),
    );
  });
