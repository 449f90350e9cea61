// The games on offer, and which of them a rule's text is.

import type { Catalogue } from "../text/catalogue.js";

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

export const OTHER_GAMES: MenuEntry[] = [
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
];

export const MENU = [...FOUNDING_GAMES, ...OTHER_GAMES];

export function usualRule({ prefix, setting }: MenuEntry): string {
  return prefix + (setting?.usual ?? "");
}

export interface MenuChoice {
  entry: MenuEntry;
  setting: string;
}

/** The entry that a rule stands for, as it is typed or else in its standard spelling. */
export function choiceOf(rule: string, standard?: string): MenuChoice | undefined {
  const fits = (entry: MenuEntry): boolean =>
    entry.setting ? rule.startsWith(entry.prefix) : rule === entry.prefix;
  const [entry] = MENU.filter(fits).sort((a, b) => b.prefix.length - a.prefix.length);
  if (entry) return { entry, setting: rule.slice(entry.prefix.length) };
  return standard === undefined ? undefined : choiceOf(standard);
}
