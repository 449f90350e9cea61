// The pattern as rows of cells, wrapped at a width.

import { html, nothing } from "lit";
import type { Pattern } from "../../build/lastmove.js";
import type { View } from "./widgets.js";

/** A longer table is drawn around its selected cell. */
export const GRID_CELLS = 440;
const TINTS = 6;

export type Outcome = "W" | "L";
export type Marks = Map<number, Outcome>;

interface Options {
  name: string;
  width: number;
  selected: number | undefined;
  /** The pupil's own marks. Given, they stand in place of the answers. */
  marks: Marks | undefined;
  onSelect(heap: number): void;
  onMark(heap: number): void;
}

export function outcomeOf(pattern: Pattern, heap: number): Outcome {
  return pattern.wins[heap] ? "W" : "L";
}

export function gridView(pattern: Pattern, options: Options): View {
  const { width } = options;
  const count = pattern.wins.length;
  const focused = options.selected ?? pattern.first;
  const pageSize =
    count > GRID_CELLS ? Math.min(10, Math.floor(GRID_CELLS / width)) * width : count;
  const start = focused - (focused % pageSize);
  const end = Math.min(count, start + pageSize);
  const row = (first: number): View =>
    html`<tr>${span(first, Math.min(end, first + width)).map((heap) => cell(pattern, heap, heap === focused, options))}</tr>`;

  const onKey = (event: KeyboardEvent): void => {
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -width,
      ArrowDown: width,
      Home: pattern.first - focused,
      End: count - 1 - focused,
      Enter: 0,
      " ": 0,
    };
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    if (focused + step < pattern.first || focused + step >= count) return;
    options.onSelect(focused + step);
    if (options.marks && (event.key === "Enter" || event.key === " ")) options.onMark(focused);
    const grid = event.currentTarget as HTMLElement;
    // The update that was just asked for runs first.
    setTimeout(() => grid.querySelector<HTMLElement>("[tabindex='0']")?.focus());
  };

  return html`<div class="scroller">
    <table class="grid" role="grid" aria-label=${options.name} @keydown=${onKey}>
      <tbody>${span(start, end)
        .filter((heap) => heap % width === 0)
        .map(row)}</tbody>
    </table>
  </div>`;
}

function cell(pattern: Pattern, heap: number, isFocused: boolean, options: Options): View {
  if (heap < pattern.first) return html`<td class="absent" aria-label="No such number"></td>`;
  const { marks } = options;
  const outcome = marks ? marks.get(heap) : outcomeOf(pattern, heap);
  const value = marks ? undefined : pattern.values?.[heap];
  const period = marks ? undefined : pattern.period;
  const inPeriod = period && heap >= period.start && heap < period.start + period.length;
  const words = [
    `${heap}: ${outcome ? { W: "win", L: "loss" }[outcome] : "blank"}`,
    ...(value === undefined ? [] : [`value ${value}`]),
    ...(heap === period?.start ? ["the period starts"] : []),
  ];
  const colour = outcome === "L" ? "loss" : outcome ? `tint-${((value ?? 1) - 1) % TINTS}` : "";
  const touch = (): void => {
    options.onSelect(heap);
    if (marks) options.onMark(heap);
  };
  return html`<td
    class="${colour} ${inPeriod ? "in-period" : ""}"
    tabindex=${isFocused ? 0 : -1}
    aria-selected=${heap === options.selected}
    aria-label=${words.join(", ")}
    @click=${touch}
  ><small>${heap}</small><b>${outcome}${value === undefined ? nothing : html`<i>${value}</i>`}</b></td>`;
}

function span(start: number, end: number): number[] {
  return Array.from({ length: end - start }, (_, index) => start + index);
}
