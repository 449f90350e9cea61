// One heap's options, and what follows from them.

import { html, nothing } from "lit";
import type { Cell, CellOption } from "../../build/page/lastmove.js";
import { text } from "../text/catalogue.js";
import type { View } from "./widgets.js";

/** It goes by values, or else by who wins each option. */
export function cellView(cell: Cell, byValues: boolean): View {
  const words = text.pattern;
  const option = (option: CellOption): View => {
    const worth = byValues ? words.worth(option) : words.letters[option.wins ? "L" : "W"];
    return html`<li>${words.to} <b>${text.heaps(option.to)}</b>: ${worth}${option.wins ? " ★" : nothing}</li>`;
  };
  return html`
    <p class="subhead">${words.movesFrom(cell.heap)}</p>
    <ul>${cell.options.map(option)}${cell.more ? html`<li>${words.andMore}</li>` : nothing}</ul>
    <p>${words.cellConclusion(cell, byValues)} ${cell.options.some(({ wins }) => wins) ? words.starKey : nothing}</p>
  `;
}
