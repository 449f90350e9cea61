// The winner and the move, and holding them back until the pupil asks.

import { html, nothing } from "lit";
import type { RuleBook, Solved } from "../../build/page/lastmove.js";
import type { Controller } from "../controller/controller.js";
import { isTold } from "../controller/question.js";
import type { Visit } from "../controller/state.js";
import { text } from "../text/catalogue.js";
import { button, statusLines, type View } from "./widgets.js";

export function verdictView(controller: Controller): View {
  const { answer, state } = controller;
  const [rules, solved] = [answer.rules?.value, answer.verdict?.value];
  const isOneOfMany = solved && (answer.reading?.value?.games ?? 0) > 1;
  return html`<div class="verdict">
    <div role="status" tabindex="-1">
      ${isOneOfMany ? html`<p class="small">${text.batch.opened(state.visit.index + 1)}</p>` : nothing}
      ${rules && solved && status(controller, rules, solved)}
    </div>
    ${solved && !solved.verdict.over ? solved.verdict.idle.map((clause) => html`<p class="small remark">${text.ownRule.idle(clause)}</p>`) : nothing}
    ${rules && solved && (isTold(state) ? footnotes(solved) : questions(controller, rules))}
  </div>`;
}

function status({ state }: Controller, rules: RuleBook, { solution, verdict }: Solved): View {
  const [seat, { guess }] = [solution.firstPlayerWins ? 0 : 1, state.visit] as const;
  const headline = text.verdict.wins(rules, seat);
  if (!isTold(state)) {
    return guess === undefined
      ? statusLines(text.verdict.question)
      : statusLines(headline, text.verdict.feedback(guess === seat));
  }
  const noWin = verdict.over ? text.verdict.alreadyOver : text.verdict.everyMoveLoses;
  const winner = { kind: "Named", name: text.players[rules.players][seat] } as const;
  return statusLines(headline, verdict.narration ? text.move(verdict.narration, winner) : noWin);
}

function footnotes({ solution: { basis, play } }: Solved): View {
  const isCutShort = play?.to.some(
    (numbers) => numbers.length < 100 && numbers.some(text.isCutShort),
  );
  return html`
    <p class="small">${text.verdict.basis[basis]}</p>
    ${
      play && isCutShort
        ? html`<details class="small">
            <summary>${text.verdict.inFull}</summary>
            <p class="figures">${text.verdict.leavesInFull(play.to)}</p>
          </details>`
        : nothing
    }
  `;
}

function questions(controller: Controller, rules: RuleBook): View {
  const answerWith = (changes: Partial<Visit>) => (): void => {
    controller.set("visit", changes);
    controller.host.focusOn("[role=status]");
  };
  const guesses = text.players[rules.players].map((name, guess) =>
    button(name, answerWith({ guess })),
  );
  return html`<div class="row guesses">
    ${controller.state.visit.guess === undefined ? html`${text.verdict.yourGuess} ${guesses}` : nothing}
    ${button(text.verdict.reveal, answerWith({ revealed: true }), { style: "quiet" })}
  </div>`;
}
