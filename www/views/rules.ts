// Choosing and editing the rule, or the rules of a sum.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Rule } from "../../build/page/lastmove.js";
import type { Controller } from "../controller/controller.js";
import {
  choiceOf,
  FOUNDING_GAMES,
  MENU,
  type MenuChoice,
  type MenuEntry,
  OTHER_GAMES,
  OWN_RULE,
} from "../controller/menu.js";
import {
  addGame,
  changeRule,
  chooseGame,
  heapFields,
  removeGame,
  rulesOf,
  setHeaps,
  setRule,
  typeOwnRule,
} from "../controller/sum.js";
import { text } from "../text/catalogue.js";
import { ownRuleView, sampleOf } from "./own-rule.js";
import { button, checkbox, field, lineField, type View } from "./widgets.js";

export function rulesView(controller: Controller): View {
  const { misere } = controller.state.settings;
  const rules = rulesOf(controller);
  // A rule that was refused has no words.
  const book = controller.answer.rules?.failure ? undefined : controller.latest.rules;
  const only = rules.length === 1 ? book?.parts[0] : undefined;
  const twin = showsRuleEditor(controller) ? undefined : only?.twin;
  const startFrom = (rule: string): void => {
    changeRule(controller, rule);
    controller.host.focusOn("#rule");
  };
  return html`<div class="rules">
    ${rules.length === 1 ? singleGame(controller) : rules.map((_, index) => gameOfSum(controller, index, book?.parts[index]))}
    <p class="rule">${only && text.game(only.description).rule} <span>${book && text.rules.turns(book, misere)}</span></p>
    ${details(only)}
    <div class="row options">
      ${checkbox(text.rules.misere, misere, (misere) => controller.change({ misere }))}
      ${twin ? button(text.ownRule.change, () => startFrom(twin), { style: "quiet" }) : nothing}
      ${button(text.rules.add, () => addGame(controller), { style: "quiet" })}
    </div>
  </div>`;
}

function chosenFor(controller: Controller, index: number): MenuChoice {
  const { state, answer, latest } = controller;
  return choiceOf(state, index, answer.rules?.failure ? undefined : latest.rules);
}

export function showsRuleEditor(controller: Controller): boolean {
  return rulesOf(controller).length === 1 && chosenFor(controller, 0).entry === OWN_RULE;
}

function singleGame(controller: Controller): View {
  const chosen = chosenFor(controller, 0);
  const pick = (entry: MenuEntry): void => chooseGame(controller, 0, entry);
  const tab = (entry: MenuEntry): View =>
    button(text.rules.menu[entry.name], () => pick(entry), { pressed: entry === chosen.entry });
  return html`
    <div class="games segments" role="group" aria-label=${text.rules.game}>
      ${FOUNDING_GAMES.map(tab)} ${picker(text.rules.moreGames, OTHER_GAMES, chosen.entry, pick)}
    </div>
    ${chosen.entry === OWN_RULE ? ownRuleView(controller) : setting(chosen, (game) => controller.change({ game }))}
  `;
}

function gameOfSum(controller: Controller, index: number, rule: Rule | undefined): View {
  const chosen = chosenFor(controller, index);
  const heaps = heapFields(controller)?.[index];
  const setGame = (game: string): void => setRule(controller, index, game);
  const typeHeaps = (typed: string): void => {
    setHeaps(controller, index, typed);
    if (!heapFields(controller)) controller.host.focusOn("#position");
  };
  const remove = (): void => {
    removeGame(controller, index);
    controller.host.focusOn(".options .quiet:last-child");
  };
  return html`<div class="part" role="group" aria-label=${text.rules.numbered(index + 1)}>
    <div class="row">
      ${picker(text.rules.ruleOf(index + 1), MENU, chosen.entry, (entry) => chooseGame(controller, index, entry))}
      ${chosen.entry === OWN_RULE ? lineField(text.ownRule.label, rulesOf(controller)[index] ?? "", (typed) => typeOwnRule(controller, index, typed), "code") : setting(chosen, setGame)}
      ${heaps === undefined ? nothing : lineField(text.rules.heaps, heaps, typeHeaps)}
      ${button(text.rules.remove, remove, { style: "quiet", name: text.rules.removeNumbered(index + 1) })}
    </div>
    <p class="small">${chosen.entry === OWN_RULE ? sampleOf(controller, index) : rule && text.game(rule.description).rule}</p>
    ${details(rule)}
  </div>`;
}

function picker(
  name: string,
  entries: MenuEntry[],
  chosen: MenuEntry | undefined,
  pick: (entry: MenuEntry) => void,
): View {
  const isChosen = chosen !== undefined && entries.includes(chosen);
  const change = (event: Event): void => {
    const entry = entries[(event.target as HTMLSelectElement).selectedIndex - 1];
    if (entry) pick(entry);
  };
  return html`<select aria-label=${name} class=${isChosen ? "chosen" : ""} @change=${change}>
    <option disabled .selected=${live(!isChosen)}>${text.rules.noneChosen}</option>
    ${entries.map((entry) => html`<option .selected=${live(entry === chosen)}>${text.rules.menu[entry.name]}</option>`)}
  </select>`;
}

function setting(chosen: MenuChoice | undefined, set: (game: string) => void): View {
  if (!chosen?.entry.setting) return nothing;
  const { prefix, setting } = chosen.entry;
  return field(text.rules.settings[setting.name], chosen.setting, (typed) => set(prefix + typed));
}

function details(rule: Rule | undefined): View {
  const lines = rule && text.game(rule.description).details;
  if (!lines?.length) return nothing;
  return html`<ul class="details">${lines.map((line) => html`<li>${line}</li>`)}</ul>`;
}
