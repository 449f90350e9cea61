// Why the verdict holds.

import { html, nothing } from "lit";
import type { RuleBook, Why } from "../../build/page/lastmove.js";
import type { Controller } from "../controller/controller.js";
import { isTold } from "../controller/question.js";
import { text } from "../text/catalogue.js";
import { boardView, objectionView } from "./board.js";
import { failureView } from "./notices.js";
import { valueTableView } from "./value-table.js";
import { disclosure, paragraph, type View } from "./widgets.js";

export function whyView(controller: Controller): View {
  const setOpen = (whyOpen: boolean): void => controller.set("choices", { whyOpen });
  return disclosure(
    text.why.title,
    controller.state.choices.whyOpen,
    setOpen,
    () => html`<div class="why">${content(controller)}</div>`,
  );
}

function content(controller: Controller): View {
  const { answer, state } = controller;
  if (!isTold(state) || !answer.verdict?.value)
    return html`<p class="small">${text.why.heldBack}</p>`;
  const [why, rules] = [answer.why?.value, answer.rules?.value];
  if (!why || !rules) return failureView(controller, answer.why?.failure);
  return html`${reasons(why, rules, state.settings.misere)} ${trialView(controller, rules)}`;
}

function reasons(why: Why, rules: RuleBook, misere: boolean): View {
  switch (why.kind) {
    case "Values":
      return valueTableView(why, rules);
    case "Theorem":
      return html`${text.why.argument(why.argument, why.wins, misere).map(paragraph)} ${paragraph(text.why.soTheMover(why.wins))}`;
    case "Search":
      return html`
        ${[text.why.search, text.why.searched(why.moves, why.winning, why.steps.length)].map(paragraph)}
        ${why.steps.length > 0 ? html`<ul>${why.steps.map((step) => html`<li>${text.why.line(step)}</li>`)}</ul>` : nothing}
      `;
  }
}

/** In a lost position: try any move, and see the reply that beats it. */
function trialView(controller: Controller, rules: RuleBook): View {
  const board = controller.answer.board?.value;
  if (!board || board.over || board.moverWins) return nothing;
  return html`<div class="trial">
    <p class="subhead">${text.why.trial}</p>
    ${boardView(controller, board, { mayMove: true, marked: false })}
    <p class="reply" aria-live="polite">${exchange(controller, rules)}</p>
    ${objectionView(controller)}
  </div>`;
}

function exchange({ state, answer: { advice } }: Controller, rules: RuleBook): string | undefined {
  const { trial, attempt } = state.visit;
  if (!trial || attempt || !advice || advice.failure) return undefined;
  const [first, second] = text.players[rules.players];
  const tried = text.move(trial.narration, { kind: "Named", name: first });
  if (!advice.value) return text.why.lastMoveLoses(tried);
  return text.why.reply(tried, text.move(advice.value.narration, { kind: "Named", name: second }));
}
