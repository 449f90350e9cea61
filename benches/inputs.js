import { checkPrimeSync } from "node:crypto";
import { seeded } from "../tests/seeded.js";

const random = seeded(2026);
const bits32 = () => BigInt(random(2 ** 16) * 2 ** 16 + random(2 ** 16));
const many = (length, make) => Array.from({ length }, make);

function prime32() {
  let candidate = bits32() | 0x80000001n;
  while (!checkPrimeSync(candidate)) candidate -= 2n;
  return candidate;
}

export const smallNumbers = (count) => many(count, () => 1 + random(10_000));
export const wideNumbers = (count) => many(count, () => (bits32() << 32n) | bits32());
export const semiprimes = (count) => many(count, () => prime32() * prime32());

export function contestText(count, gap = " ") {
  return `${count}\n${smallNumbers(count).join(gap)}\n`;
}

export function smallGames(count) {
  return `${count}\n${many(count, () => contestText(3)).join("")}`;
}
