// The games on offer, and which of them a rule's text is.

import type { RuleBook } from "../../build/page/lastmove.js";
import type { Catalogue } from "../text/catalogue.js";
import type { State } from "./state.js";

export interface MenuEntry {
  name: keyof Catalogue["rules"]["menu"];
  /** The game's text, or its start if a setting follows. */
  prefix: string;
  setting?: { name: keyof Catalogue["rules"]["settings"]; usual: string };
}

export const FOUNDING_GAMES: MenuEntry[] = [
  { name: "potato", prefix: "potato" },
  { name: "numberGame", prefix: "number-game" },
];

export const OWN_RULE: MenuEntry = { name: "own", prefix: "take 1 to n/2" };

export const OTHER_GAMES: MenuEntry[] = [
  OWN_RULE,
  { name: "amounts", prefix: "subtract:", setting: { name: "amounts", usual: "1, 3, 4" } },
  { name: "nim", prefix: "nim" },
  { name: "powers", prefix: "subtract:powers-of-", setting: { name: "base", usual: "2" } },
  { name: "squares", prefix: "subtract:squares" },
  { name: "primes", prefix: "subtract:primes" },
  { name: "fibonacci", prefix: "subtract:fibonacci" },
  { name: "aliquot", prefix: "aliquot" },
  { name: "kayles", prefix: "kayles" },
  { name: "dawsonsChess", prefix: "dawsons-chess" },
  { name: "dawsonsKayles", prefix: "dawsons-kayles" },
  { name: "grundy", prefix: "grundy" },
  { name: "octal", prefix: "octal:", setting: { name: "code", usual: "0.07" } },
  { name: "wythoff", prefix: "wythoff" },
  { name: "euclid", prefix: "euclid" },
  { name: "fibonacciNim", prefix: "fibonacci-nim" },
  { name: "staircase", prefix: "staircase" },
  { name: "moore", prefix: "moore:", setting: { name: "heaps", usual: "2" } },
  { name: "lasker", prefix: "lasker" },
];

export const MENU = [...FOUNDING_GAMES, ...OTHER_GAMES];

/** Each goes with an exercise's words in the catalogue. */
export const EXAMPLE_RULES: Record<
  keyof Catalogue["ownRule"]["exercises"],
  [game: string, position: string]
> = {
  half: ["take 1 to n/2", "10"],
  divisor: ["take divisors(n) if k < n", "24"],
  digit: ["take digits(n)", "37"],
  coprime: ["take any if gcd(k, n) = 1", "9 14"],
  halving: ["take 1\ndivide by 2", "19"],
  lasker: ["take any\nsplit", "2 5 7"],
  race: ["add 1 to 10 if n + k <= 100", "0"],
  treble: ["add 1, 4\nmultiply by 3\nuntil n >= 67", "18"],
  twoPiles: ["heap a, b\nadd 1\nmultiply by 2\nuntil a + b >= 77", "7 31"],
  queen: ["heap a, b\ntake any\nto (a - k, b - k) for k in 1 to min(a, b)", "9 11"],
  twice: ["heap n, limit = n - 1\nto (n - k, 2k) for k in 1 to min(n, limit)", "20"],
  towers: ["to n/d of d for d in divisors(n) if d < n", "12 7"],
};

export function usualRule({ prefix, setting }: MenuEntry): string {
  return prefix + (setting?.usual ?? "");
}

export interface MenuChoice {
  entry: MenuEntry;
  setting: string;
}

/** Whether a rule is one that a click can bring back. */
export function isOnOffer(rule: string): boolean {
  return (
    MENU.some((entry) => usualRule(entry) === rule) ||
    Object.values(EXAMPLE_RULES).some(([game]) => game === rule)
  );
}

function entryFor(rule: string | undefined): MenuChoice | undefined {
  const fits = (entry: MenuEntry): boolean =>
    entry.setting ? rule?.startsWith(entry.prefix) === true : rule === entry.prefix;
  const [entry] = MENU.filter(fits).sort((a, b) => b.prefix.length - a.prefix.length);
  return entry && { entry, setting: rule?.slice(entry.prefix.length) ?? "" };
}

/** The entry for one game of the sum: by its text as typed, or else in its standard spelling. */
export function choiceOf(
  { settings, draft }: State,
  index: number,
  rules: RuleBook | undefined,
): MenuChoice {
  const known = entryFor(settings.game.split("|")[index]) ?? entryFor(rules?.parts[index]?.id);
  return known && !draft.ownRules?.includes(index) ? known : { entry: OWN_RULE, setting: "" };
}

export function hasOwnRule(state: State, rules: RuleBook | undefined): boolean {
  return state.settings.game
    .split("|", rules?.parts.length ?? 1)
    .some((_, index) => choiceOf(state, index, rules).entry === OWN_RULE);
}
