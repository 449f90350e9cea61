// A pasted exercise: what is in doubt about it, and the ways to settle that.

import { html, nothing } from "lit";
import { hasQuestions } from "../controller/answers.js";
import type { Controller } from "../controller/controller.js";
import { settle, showRule } from "../controller/exercise.js";
import { type Exercise, exerciseOf } from "../controller/state.js";
import { isLocked, isUnsettled } from "../settings.js";
import { promptFor } from "../text/prompt.js";
import { list } from "../text/translator.js";
import { copy } from "../transfer.js";
import { markedText, opensAtUnread } from "./marked-text.js";
import { choicesView, heapCount, saidView } from "./said.js";
import { samplesView, statementView } from "./samples.js";
import { button, type View } from "./widgets.js";

/** The marks show the rest. */
const MOST_QUOTED = 3;
const LONGEST_QUOTE = 40;

/** What goes under the rule box. */
export function exerciseView(controller: Controller): View {
  const { state, t } = controller;
  const exercise = exerciseOf(state);
  if (!exercise) return nothing;
  if (isUnsettled(state.settings) && !exercise.showsRule) return doubtView(controller, exercise);
  const toggle = (): void => {
    showRule(controller, !exercise.showsRule);
    controller.host.focusOn("#rule");
  };
  const label = t(exercise.showsRule ? "exercise.back" : "exercise.showRule");
  const { contest } = exercise.reading;
  const found = contest && isUnsettled(state.settings) ? statementView(t, contest) : nothing;
  return html`${found}<p class="small">${button(label, toggle, { style: "quiet" })}</p>`;
}

/** Where the text cannot be edited. It has marks only while they bear on a choice. */
export function fixedExerciseView(controller: Controller): View {
  const { state, t } = controller;
  const exercise = exerciseOf(state);
  if (!exercise) return nothing;
  const isOpen = isUnsettled(state.settings);
  return html`<div class="words-box fixed-words" role="group" tabindex="0" aria-label=${t("exercise.label")} ${opensAtUnread(exercise.text)}>
      <p class="words">${isOpen ? markedText(exercise) : exercise.text}</p>
    </div>
    ${isOpen ? doubtView(controller, exercise) : nothing}`;
}

function doubtView(controller: Controller, exercise: Exercise): View {
  const { t } = controller;
  const { readings, limitPassed, isBeyond, unread, contest } = exercise.reading;
  if (limitPassed !== undefined)
    return html`<p class="query" role="alert">${t("limit.ExerciseLength", { most: limitPassed })}</p>`;
  const [best, ...others] = readings;
  const offer = html`${contest ? statementView(t, contest) : nothing} ${promptView(controller, exercise)}`;
  if (!best)
    return html`<p class="query" role="alert">${t(isBeyond ? "exercise.beyond" : "exercise.noMoves")}</p> ${offer}`;
  const why = unread.length > 0 ? t("exercise.unread", { words: quoted(exercise) }) : "";
  const accept = (game: string): void => settle(controller, game);
  if (others.length > 0) {
    const question = t.sentences(why, t("exercise.open"), !contest && startOf(controller));
    return html`${choicesView(controller, question, readings, accept)} ${why ? offer : nothing}`;
  }
  const book = controller.answer.rules?.value;
  return html`<div class="query guess" role="group" aria-labelledby="query">
      <p id="query">${t.sentences(why, t("exercise.isThisIt"))}</p>
      ${book ? saidView(t, book, 0, heapCount(controller, 0)) : nothing}
      ${contest ? samplesView(t, contest.check) : html`<p>${startOf(controller)}</p>`}
      <p>${button(t("exercise.accept"), () => accept(best.rule), contest?.check?.firstWrong ? {} : { style: "primary" })}</p>
    </div>
    ${offer}`;
}

export function startOf({ state, t, positionText }: Controller): string {
  const typed = positionText.trim();
  const position = /^\d+( \d+)+$/.test(typed) ? list("and", typed.split(" ")) : shortened(typed);
  // The questions bring their starts, or a range with no end.
  if (!position && hasQuestions(state)) return "";
  return position ? t("exercise.start", { position }) : t("exercise.noStart");
}

function quoted({ text, reading: { unread } }: Exercise): string {
  const characters = Array.from(text);
  const words = unread.slice(0, MOST_QUOTED).map((span) => characters.slice(...span).join(""));
  return words.map(shortened).join(", ");
}

function shortened(text: string): string {
  const characters = Array.from(text);
  return characters.length > LONGEST_QUOTE
    ? `${characters.slice(0, LONGEST_QUOTE).join("")}…`
    : text;
}

function promptView(controller: Controller, exercise: Exercise): View {
  const { t } = controller;
  const copyPrompt = (): void => {
    const copied = copy(promptFor(t, exercise.text));
    controller.set("draft", { exercise: { ...exercise, copied } });
  };
  const typeRule = (): void => {
    showRule(controller, true);
    controller.host.focusOn("#rule");
  };
  const { copied } = exercise;
  return html`<p class="row small">
    ${isLocked(controller.state.settings) ? nothing : button(t("exercise.typeRule"), typeRule, { style: "quiet" })}
    ${button(t("exercise.copyPrompt"), copyPrompt, { style: "quiet" })}
    <span aria-live="polite">${copied && t(copied === "copied" ? "exercise.promptCopied" : `notice.${copied}`)}</span>
  </p>`;
}
