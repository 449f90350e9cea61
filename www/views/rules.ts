// Choosing and editing the rule, or the rules of a sum.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Menu, MenuEntry, Rule } from "../../build/lastmove.js";
import type { Host } from "../element/host.js";
import type { Inquiry } from "../element/inquiry.js";
import { button, checkbox, field, fitsInFields, type View } from "./widgets.js";

const FOUNDING_GAMES = 2;
const ADDED_GAME = { game: "nim", position: "3" };

export function rulesView(host: Host, inquiry: Inquiry, menu: Menu): View {
  const games = host.game.split("|");
  // A rule that is being read or was refused has no words.
  const book = inquiry.rules ?? (inquiry.failure ? undefined : inquiry.lastRules);
  const add = (): void =>
    host.change({
      game: `${host.game}|${ADDED_GAME.game}`,
      position: `${inquiry.text} | ${ADDED_GAME.position}`,
    });
  return html`<div class="rules">
    ${
      games.length === 1
        ? singleGame(host, inquiry, menu, book?.parts[0])
        : games.map((_, index) => gameOfSum(host, inquiry, menu, index, book?.parts[index]))
    }
    <p class="rule">${games.length === 1 ? book?.parts[0]?.rule : nothing} <span>${book?.turns}</span></p>
    ${games.length === 1 ? details(book?.parts[0]) : nothing}
    <div class="row options">
      ${checkbox("The last move loses", host.misere, (misere) => host.change({ misere }))}
      ${button("+ Add another game", add, { style: "quiet" })}
    </div>
  </div>`;
}

function singleGame(host: Host, inquiry: Inquiry, menu: Menu, rule: Rule | undefined): View {
  const chosen = choiceOf(menu, host.game, rule);
  // An example belongs to its game. What the user typed stays.
  const isExample = rule?.examples.includes(inquiry.text);
  const pick = (game: string): void => host.change(isExample ? { game, position: null } : { game });
  const founding = menu.slice(0, FOUNDING_GAMES);
  return html`
    <div class="games segments" role="group" aria-label="Game">
      ${founding.map((entry) => button(entry.label, () => pick(entry.prefix), { pressed: entry === chosen?.entry }))}
      ${picker("More games", menu.slice(FOUNDING_GAMES), chosen?.entry, pick)}
    </div>
    ${setting(chosen, (game) => host.change({ game }))}
  `;
}

function gameOfSum(
  host: Host,
  inquiry: Inquiry,
  menu: Menu,
  index: number,
  rule: Rule | undefined,
): View {
  const games = host.game.split("|");
  const groups = groupsOf(inquiry.text, games.length);
  const chosen = choiceOf(menu, games[index] ?? "", rule);
  const number = ` ${index + 1}`;
  const setGame = (game: string): void => host.change({ game: games.with(index, game).join("|") });
  const setHeaps = (heaps: string): void =>
    host.change({ position: groups.with(index, heaps).join(" | ") });
  const remove = (): void =>
    host.change({
      game: games.toSpliced(index, 1).join("|"),
      position: groups.toSpliced(index, 1).join(" | "),
    });
  return html`<div class="part" role="group" aria-label="Game${number}">
    <div class="row">
      ${picker(`Rule of game${number}`, menu, chosen?.entry, setGame)}
      ${setting(chosen, setGame)}
      ${fitsInFields(inquiry.text) ? field("Heaps", groups[index] ?? "", setHeaps) : nothing}
      ${button("Remove", remove, { style: "quiet", name: `Remove game${number}` })}
    </div>
    <p class="small">${rule?.rule}</p>
    ${details(rule)}
  </div>`;
}

/** The text of each group. Any extra groups stay with the last, so nothing is lost. */
function groupsOf(text: string, count: number): string[] {
  const groups = text.split(/ ?\| ?/);
  const last = groups.splice(count - 1).join(" | ");
  return [...Array.from({ length: count - 1 }, (_, index) => groups[index] ?? ""), last];
}

interface Choice {
  entry: MenuEntry;
  setting: string;
}

/** The entry that a game's text stands for, as it is typed or else in its standard spelling. */
function choiceOf(menu: Menu, text: string, rule?: Rule): Choice | undefined {
  const fits = (entry: MenuEntry): boolean =>
    entry.setting ? text.startsWith(entry.prefix) : text === entry.prefix;
  const [entry] = menu.filter(fits).sort((a, b) => b.prefix.length - a.prefix.length);
  if (entry) return { entry, setting: text.slice(entry.prefix.length) };
  return rule && choiceOf(menu, rule.id);
}

function picker(
  name: string,
  entries: Menu,
  chosen: MenuEntry | undefined,
  pick: (game: string) => void,
): View {
  const isChosen = chosen !== undefined && entries.includes(chosen);
  const change = (event: Event): void => {
    const entry = entries[(event.target as HTMLSelectElement).selectedIndex - 1];
    if (entry) pick(entry.prefix + (entry.setting?.usual ?? ""));
  };
  return html`<select aria-label=${name} class=${isChosen ? "chosen" : ""} @change=${change}>
    <option disabled .selected=${live(!isChosen)}>More games…</option>
    ${entries.map((entry) => html`<option .selected=${live(entry === chosen)}>${entry.label}</option>`)}
  </select>`;
}

function setting(chosen: Choice | undefined, set: (game: string) => void): View {
  if (!chosen?.entry.setting) return nothing;
  const { prefix, setting } = chosen.entry;
  return field(setting.label, chosen.setting, (text) => set(prefix + text));
}

function details(rule: Rule | undefined): View {
  if (!rule?.details.length) return nothing;
  return html`<ul class="details">${rule.details.map((line) => html`<li>${line}</li>`)}</ul>`;
}
