// One game's heaps from 0 up: the controls around the grid and the plot.

import { html, nothing } from "lit";
import type { Pattern, Rule } from "../../build/page/lastmove.js";
import type { Controller } from "../controller/controller.js";
import { countFrom } from "../controller/editing.js";
import { isFilled, patternRequest } from "../controller/question.js";
import type { Worksheet } from "../controller/state.js";
import { checked, csv, isOnePiece, withNextMark } from "../controller/worksheet.js";
import { text } from "../text/catalogue.js";
import { copy, copyLater, download, gather } from "../transfer.js";
import { cellView } from "./cell.js";
import { cellName, gridView, isPaged, shownCells } from "./grid.js";
import { alertView, failureView } from "./notices.js";
import { plotView } from "./plot.js";
import { button, checkbox, disclosure, field, select, type View } from "./widgets.js";

const WIDEST = 100;

/** Any change ends the last notice. */
function edit(controller: Controller, changes: Partial<Worksheet>): void {
  controller.set("sheet", { notice: undefined, ...changes });
}

export function patternView(controller: Controller): View {
  const { answer, latest, state } = controller;
  return disclosure(
    text.pattern.title,
    state.sheet.open,
    (open) => edit(controller, { open }),
    () => {
      const [pattern, rule] = [
        answer.pattern?.value,
        latest.rules?.parts[patternRequest(state, latest.rules).group],
      ];
      return html`<div class="pattern">
      ${controls(controller, rule)} ${failureView(controller, answer.pattern?.failure)}
      ${pattern && rule ? table(controller, pattern, rule) : nothing}
    </div>`;
    },
  );
}

function placeNames({ description, width }: Rule): string[] {
  return (
    text.game(description).places ??
    Array.from({ length: width }, (_, place) => text.pattern.place(place + 1))
  );
}

function controls(controller: Controller, rule: Rule | undefined): View {
  const [{ latest, state }, words] = [controller, text.pattern];
  const { pattern, rules } = latest;
  const names = rules?.parts.map((part) => text.game(part.description).name) ?? [];
  const isGrid = rule !== undefined && rule.width > 1;
  const usualLast = pattern ? String((isGrid ? pattern.width : pattern.wins.length) - 1) : "";
  const usualWidth = { numeric: true, placeholder: String(pattern?.width ?? "") };
  return html`<div class="row controls">
    ${names.length > 1 ? select(text.rules.game, names, patternRequest(state, rules).group, (group) => edit(controller, { group })) : nothing}
    ${field(words.upTo, state.sheet.last, (last) => edit(controller, { last }), { numeric: true, placeholder: usualLast })}
    ${isGrid ? axisControls(controller, rule) : field(words.rowWidth, state.sheet.width, (width) => edit(controller, { width }), usualWidth)}
    ${checkbox(words.fill, isFilled(state), (filled) => edit(controller, { filled }))}
  </div>`;
}

/** With more than two numbers, the user picks two and fixes the rest. */
function axisControls(controller: Controller, rule: Rule): View {
  if (rule.width < 3) return nothing;
  const { across, down, fixed } = patternRequest(controller.state, controller.latest.rules);
  const names = placeNames(rule);
  const fix = (place: number) => (typed: string) =>
    edit(controller, { fixed: names.map((_, at) => (at === place ? typed : (fixed[at] ?? ""))) });
  return html`
    ${select(text.pattern.across, names, across, (to) => edit(controller, { across: to, down: to === down ? across : down }))}
    ${select(text.pattern.down, names, down, (to) => edit(controller, { down: to, across: to === across ? down : across }))}
    ${names.map((name, place) =>
      place === across || place === down
        ? nothing
        : field(name, fixed[place] ?? "", fix(place), { numeric: true, placeholder: "0" }),
    )}
  `;
}

function table(controller: Controller, pattern: Pattern, rule: Rule): View {
  const [{ state, answer, isPrinting }, words] = [controller, text.pattern];
  const [{ sheet, settings }, filled] = [state, isFilled(state)];
  const isGrid = pattern.note.kind === "Grid";
  const width = sheet.width && !isGrid ? countFrom(sheet.width, WIDEST) : pattern.width;
  if (!width) return alertView(words.badWidth(WIDEST));
  const selected =
    sheet.selected !== undefined && sheet.selected < pattern.wins.length
      ? sheet.selected
      : undefined;
  const onSelect = (selected: number): void => edit(controller, { selected });
  const onMark = (index: number): void =>
    edit(controller, { marks: withNextMark(pattern, controller.state.sheet.marks, index) });
  const name = words.name(text.game(rule.description).name, settings.misere);
  const cells = shownCells(pattern, width, selected, isPrinting);
  const [{ across, down }, places] = [
    patternRequest(state, controller.latest.rules),
    placeNames(rule),
  ];
  const cell = answer.cell?.value;
  return html`
    <p class="subhead">${name}</p>
    <p class="small">
      <b>${words.letters.W}</b>: ${words.key.W} <b>${words.letters.L}</b>: ${words.key.L}
      ${filled && pattern.values && !isGrid ? words.valueKey : nothing}
      ${isGrid ? words.axes(places[across] ?? "", places[down] ?? "") : nothing}
      <span class="on-screen">${filled ? words.choose : words.mark}</span>
    </p>
    ${isPaged(pattern) ? plotView(pattern, filled, selected ?? 0, onSelect) : nothing}
    ${gridView(pattern, { name, width, cells, selected, marks: filled ? undefined : sheet.marks, onSelect, onMark })}
    ${isPrinting && cells.end < pattern.wins.length ? html`<p class="small">${words.printedUpTo(cells.end)}</p>` : nothing}
    ${filled && !isGrid ? periodNote(controller, pattern, cells) : nothing}
    <div class="cell" aria-live="polite">${cell ? cellView(cell, !settings.misere) : failureView(controller, answer.cell?.failure)}</div>
    ${actions(controller, pattern)}
  `;
}

function periodNote(
  controller: Controller,
  { note }: Pattern,
  cells: { start: number; end: number },
): View {
  const isInView =
    note.kind === "Proved" &&
    note.period.start < cells.end &&
    note.period.start + note.period.length > cells.start;
  return html`<p class="period">
    ${text.pattern.note(note)} ${isInView ? text.pattern.underlined : nothing}
    ${note.kind === "NotYetProved" ? button(text.pattern.seek, () => edit(controller, { seek: true }), { style: "quiet" }) : nothing}
  </p>`;
}

function actions(controller: Controller, pattern: Pattern): View {
  const [{ sheet }, filled, words] = [controller.state, isFilled(controller.state), text.pattern];
  const pieces = (): Iterable<string> => csv(pattern, filled ? undefined : sheet.marks);
  const copyCsv = async (): Promise<void> =>
    edit(controller, {
      notice: isOnePiece(pattern)
        ? copy([...pieces()].join(""))
        : await copyLater(gather(pieces())),
    });
  const hasMarks = !filled && Object.keys(sheet.marks).length > 0;
  return html`<div class="row controls">
    ${filled ? nothing : button(words.check, () => edit(controller, { notice: "checked" }), { style: "primary" })}
    ${hasMarks ? button(words.clearMarks, () => edit(controller, { marks: {} })) : nothing}
    ${button(words.copyCsv, copyCsv)}
    ${button(words.downloadCsv, async () => download("pattern.csv", "text/csv", await gather(pieces())))}
    ${button(words.print, () => print())}
    <span aria-live="polite">${sheet.notice === "checked" ? score(pattern, sheet) : sheet.notice && text.notices[sheet.notice]}</span>
  </div>`;
}

function score(pattern: Pattern, sheet: Worksheet): string {
  const { marked, wrong } = checked(pattern, sheet.marks);
  return text.pattern.score(
    marked.length,
    wrong.length,
    wrong[0] === undefined ? undefined : cellName(pattern, wrong[0]),
  );
}
