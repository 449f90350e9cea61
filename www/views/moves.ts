// All the winning moves, a page at a time.

import { html, nothing } from "lit";
import type { Controller } from "../controller/controller.js";
import { isTold, pageLength, previousPage } from "../controller/question.js";
import { text } from "../text/catalogue.js";
import { failureView } from "./notices.js";
import { button, type View } from "./widgets.js";

export function movesView(controller: Controller): View {
  const { answer, latest, state } = controller;
  if (answer.moves?.failure) return failureView(controller, answer.moves.failure);
  // While the user turns the pages, the last one stays up until the next comes.
  const isTurning = isTold(state) && answer.verdict?.value && state.visit.hasTurnedPage;
  const page = isTurning ? latest.moves : answer.moves?.value;
  if (!page || page.total === 0n) return nothing;
  const { offset, moves, total } = page;
  const next = offset + pageLength(offset);
  const turnTo = (movesOffset: number) => (): void =>
    controller.set("visit", { movesOffset, hasTurnedPage: true });
  const pager = html`<div class="row small">
    ${button(text.moves.previous, turnTo(previousPage(offset)), { disabled: offset === 0 })}
    <span aria-live="polite">${text.moves.range(offset + 1, offset + moves.length)}</span>
    ${button(text.moves.next, turnTo(next), { disabled: next >= total })}
  </div>`;
  return html`<div class="moves">
    <p class="subhead" id="moves">${text.moves.heading(total)}</p>
    ${total > pageLength(0) ? pager : nothing}
    <ul aria-labelledby="moves">${moves.map((move) => html`<li>${text.move(move)}</li>`)}</ul>
  </div>`;
}
