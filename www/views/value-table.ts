// The reason by Grundy values: each heap's value, their XOR, and what the move does to it.

import { html, nothing } from "lit";
import type { InBinary, RuleBook, ValueTable } from "../../build/page/lastmove.js";
import { text } from "../text/catalogue.js";
import { cellView } from "./cell.js";
import { paragraph, type View } from "./widgets.js";

export function valueTableView(table: ValueTable, rules: RuleBook): View {
  const { why } = text;
  const noun = rules.parts.length > 1 ? "Heap" : (rules.parts[0]?.noun ?? "Heap");
  const isSum = table.rows.length > 1;
  return html`
    ${why.opening(table, rules, noun).map(paragraph)}
    ${table.options ? html`<div class="cell">${cellView(table.options, true)}</div>` : nothing}
    ${tableView(table, isSum)}
    ${isSum ? paragraph(why.binaryNote(table)) : nothing}
    <p>${why.conclusion(table, noun, isSum)} ${why.soTheMover(table.moverWins)}</p>
    ${table.effect ? paragraph(why.effect(table.effect, isSum)) : nothing}
  `;
}

function tableView(table: ValueTable, isSum: boolean): View {
  const { why } = text;
  const { columns, places, others, effect } = table;
  const row = (
    name: string,
    reason: string,
    { value, digits }: InBinary,
    moved = false,
  ): View => html`<tr>
    <th scope="row">
      ${name} ${moved && isSum ? html`<span class="tag">${why.moveHere}</span>` : nothing}
      <span class="small">${reason}</span>
    </th>
    <td>${text.brief(value)}</td>
    ${isSum ? html`<td class="binary">${columns.end < places ? "…" : ""}${digits}${columns.start > 0 ? "…" : ""}</td>` : nothing}
  </tr>`;
  return html`<table class="values">
    <thead>
      <tr>
        <th scope="col">${why.columns.source}</th>
        <th scope="col">${why.columns.value}</th>
        ${isSum ? html`<th scope="col">${why.columns.binary}</th>` : nothing}
      </tr>
    </thead>
    <tbody>
      ${table.rows.map(({ name, heap, reason, value, moved }) => row(`${text.heapName(name)}: ${text.heap(heap)}`, why.reason(reason), value, moved))}
      ${others ? row(why.others(others[0]), why.theirSum, others[1]) : nothing}
    </tbody>
    <tfoot>
      ${isSum ? row(why.nimSum, "", table.sum) : nothing}
      ${isSum && effect ? row(why.afterMove, why.becomes(effect.before, effect.after), effect.sum) : nothing}
    </tfoot>
  </table>`;
}
