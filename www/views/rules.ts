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
  usualRule,
} from "../controller/menu.js";
import {
  addGame,
  chooseGame,
  heapFields,
  removeGame,
  rulesOf,
  setHeaps,
  setRule,
} from "../controller/sum.js";
import { text } from "../text/catalogue.js";
import { button, checkbox, field, lineField, type View } from "./widgets.js";

export function rulesView(controller: Controller): View {
  const { misere } = controller.state.settings;
  const rules = rulesOf(controller);
  // A rule that was refused has no words.
  const book = controller.answer.rules?.failure ? undefined : controller.latest.rules;
  const only = rules.length === 1 ? book?.parts[0] : undefined;
  return html`<div class="rules">
    ${rules.length === 1 ? singleGame(controller, only) : rules.map((_, index) => gameOfSum(controller, index, book?.parts[index]))}
    <p class="rule">${only && text.game(only.description).rule} <span>${book && text.rules.turns(book, misere)}</span></p>
    ${details(only)}
    <div class="row options">
      ${checkbox(text.rules.misere, misere, (misere) => controller.change({ misere }))}
      ${button(text.rules.add, () => addGame(controller), { style: "quiet" })}
    </div>
  </div>`;
}

function singleGame(controller: Controller, rule: Rule | undefined): View {
  const chosen = choiceOf(controller.state.settings.game, rule?.id);
  const pick = (game: string): void => chooseGame(controller, game);
  const founding = (entry: MenuEntry): View =>
    button(text.rules.menu[entry.name], () => pick(entry.prefix), {
      pressed: entry === chosen?.entry,
    });
  return html`
    <div class="games segments" role="group" aria-label=${text.rules.game}>
      ${FOUNDING_GAMES.map(founding)} ${picker(text.rules.moreGames, OTHER_GAMES, chosen?.entry, pick)}
    </div>
    ${setting(chosen, (game) => controller.change({ game }))}
  `;
}

function gameOfSum(controller: Controller, index: number, rule: Rule | undefined): View {
  const chosen = choiceOf(rulesOf(controller)[index] ?? "", rule?.id);
  const heaps = heapFields(controller)?.[index];
  const setGame = (game: string): void => setRule(controller, index, game);
  const typeHeaps = (typed: string): void => {
    setHeaps(controller, index, typed);
    if (!heapFields(controller)) controller.host.focusOn("#position");
  };
  const remove = (): void => {
    removeGame(controller, index);
    controller.host.focusOn(".options .quiet");
  };
  return html`<div class="part" role="group" aria-label=${text.rules.numbered(index + 1)}>
    <div class="row">
      ${picker(text.rules.ruleOf(index + 1), MENU, chosen?.entry, setGame)} ${setting(chosen, setGame)}
      ${heaps === undefined ? nothing : lineField(text.rules.heaps, heaps, typeHeaps)}
      ${button(text.rules.remove, remove, { style: "quiet", name: text.rules.removeNumbered(index + 1) })}
    </div>
    <p class="small">${rule && text.game(rule.description).rule}</p>
    ${details(rule)}
  </div>`;
}

function picker(
  name: string,
  entries: MenuEntry[],
  chosen: MenuEntry | undefined,
  pick: (game: string) => void,
): View {
  const isChosen = chosen !== undefined && entries.includes(chosen);
  const change = (event: Event): void => {
    const entry = entries[(event.target as HTMLSelectElement).selectedIndex - 1];
    if (entry) pick(usualRule(entry));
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
