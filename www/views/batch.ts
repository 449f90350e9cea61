// A text of several games: one winner a line, ready to copy.

import { html, nothing } from "lit";
import type { Controller } from "../controller/controller.js";
import { countFrom, openGame } from "../controller/editing.js";
import { text } from "../text/catalogue.js";
import { copy, download } from "../transfer.js";
import { failureView } from "./notices.js";
import { button, field, type View } from "./widgets.js";

/** A text box with more lines is slow to draw. */
const SHOWN_LINES = 500;

export function batchView(controller: Controller): View {
  const { answer, state } = controller;
  const [winners, rules] = [answer.winners?.value, answer.rules?.value];
  if (!winners || winners.length < 2 || !rules) {
    return answer.verdict?.failure ? nothing : failureView(controller, answer.winners?.failure);
  }
  const words = rules.winners.map((usual) => state.choices.words[usual] ?? usual);
  const lines = (count: number): string =>
    Array.from(winners.subarray(0, count), (seat) => `${words[seat]}\n`).join("");
  const wordField = (usual: string, seat: number): View =>
    field(
      text.batch.wordFor(text.players[rules.players][seat] ?? usual),
      words[seat] ?? "",
      (word) => controller.set("choices", { words: { ...state.choices.words, [usual]: word } }),
    );
  const isCut = winners.length > SHOWN_LINES;
  const copyAll = (event: Event): void => {
    const box = (event.target as Element).closest(".batch")?.querySelector("textarea");
    controller.set("visit", { copied: copy(lines(winners.length), isCut ? null : box) });
  };
  const { typedGame, copied } = state.visit;
  const notice = countFrom(typedGame || "1", winners.length)
    ? copied && text.notices[copied]
    : text.batch.outOfRange(winners.length);
  return html`<div class="batch">
    <div>
      <label class="subhead" for="winners">${text.batch.heading(winners.length)}</label>
      <textarea id="winners" readonly rows="7" .value=${lines(SHOWN_LINES)}></textarea>
      ${isCut ? html`<p class="small">${text.batch.onlyFirst(SHOWN_LINES)}</p>` : nothing}
    </div>
    <div>
      ${field(text.batch.open, typedGame, (typed) => openGame(controller, typed, winners.length), { numeric: true, placeholder: "1" })}
      ${rules.winners.map(wordField)}
      <div class="row">
        ${button(text.batch.copy, copyAll)}
        ${button(text.batch.download, () => download("winners.txt", "text/plain", lines(winners.length)))}
      </div>
      <p class="small" aria-live="polite">${notice}</p>
    </div>
  </div>`;
}
