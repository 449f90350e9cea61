// Typed rules against a loop written for each. Both sides run once, in a new page.

import { compare, sideBySide } from "./side-by-side.js";

export const measure = (browser) =>
  sideBySide(browser, async ({ first }) => {
    for (const [rule, position, peer, size, aim] of [
      ["take 1 to n/2", "100000", "half", 100_000, 100],
      ["take any if gcd(k, n) = 1", "5000", "coprime", 5000, 1],
      ["take any; split", "20000", "takeOrSplit", 20_000, 2],
      [
        "heap a, b; take any; to (a - k, b - k) for k in 1 to min(a, b)",
        "(300, 300)",
        "queen",
        300,
        2,
      ],
      ["heap a, b; add 1; multiply by 2; until a + b >= 1000", "(1, 1)", "twoPiles", 1000, 1],
    ]) {
      await compare(
        `\`${rule}\` at ${position}`,
        "JavaScript",
        aim,
        Number(process.env.ROUNDS ?? 5),
        first("value", rule, position),
        first(peer, size),
      );
    }
  });
