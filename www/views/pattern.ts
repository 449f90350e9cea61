// One game's heaps from 0 up: the controls around the grid and the plot.

import { initialState, Task } from "@lit/task";
import { html, nothing } from "lit";
import type { Cell, Pattern, RuleBook } from "../../build/lastmove.js";
import { failureOf, fresh, type Host } from "../element/host.js";
import type { Inquiry } from "../element/inquiry.js";
import { copy, download } from "../transfer.js";
import { GRID_CELLS, gridView } from "./grid.js";
import { failureView } from "./notices.js";
import { plotView } from "./plot.js";
import { asCsv, blankSheet, checked } from "./sheet.js";
import { button, checkbox, countFrom, field, fold, grouped, select, type View } from "./widgets.js";

const WIDEST = 100;

export class PatternView {
  #open = false;
  #group = 0;
  #last = "";
  #width = "";
  /** What the user did to one rule's table goes when the rule changes. */
  #sheet = blankSheet(undefined, 0);
  readonly #pattern: Task<readonly [RuleBook | undefined, number, string, boolean], Pattern>;
  readonly #cell: Task<readonly [Pattern | undefined, number | undefined], Cell>;

  constructor(
    private readonly host: Host,
    private readonly inquiry: Inquiry,
  ) {
    this.#pattern = new Task(host, {
      args: () => {
        const rules = this.#open ? inquiry.rules : undefined;
        if (rules && this.#group >= rules.parts.length) this.#group = 0;
        if (rules && (this.#sheet.rules !== rules || this.#sheet.group !== this.#group)) {
          this.#sheet = blankSheet(rules, this.#group);
        }
        return [rules, this.#group, this.#last, this.#sheet.seek] as const;
      },
      task: ([rules, group, last, seek], { signal }) => {
        const { game, misere } = host;
        return rules
          ? host.client.ask("pattern", { game, misere }, [group, last, seek], signal)
          : initialState;
      },
    });
    this.#cell = new Task(host, {
      args: () =>
        [fresh(this.#pattern), this.#isFilled ? this.#sheet.selected : undefined] as const,
      task: ([pattern, heap], { signal }) => {
        if (!pattern || heap === undefined || heap >= pattern.wins.length) return initialState;
        const { game, misere } = host;
        return host.client.ask("cell", { game, misere }, [this.#group, heap], signal);
      },
    });
  }

  get #isFilled(): boolean {
    return this.#sheet.filled ?? this.host.answers !== "hidden";
  }

  /** Wraps a change of this view's state as an event handler. */
  #setter<T>(set: (value: T) => unknown): (value: T) => void {
    return (value) => {
      this.#sheet.notice = "";
      set(value);
      this.host.requestUpdate();
    };
  }

  render(): View {
    const setOpen = this.#setter((open: boolean) => (this.#open = open));
    return fold("Pattern", this.#open, setOpen, () => {
      const pattern = fresh(this.#pattern);
      return html`<div class="pattern">
        ${this.#controls(this.#pattern.value)}
        ${failureView(failureOf(this.#pattern), () => this.#pattern.run())}
        ${pattern ? this.#table(pattern) : nothing}
      </div>`;
    });
  }

  #usualWidth(pattern: Pattern | undefined): number {
    // Wrapping at the period would give it away.
    return pattern && (this.#isFilled || this.host.answers !== "hidden") ? pattern.width : 10;
  }

  #controls(pattern: Pattern | undefined): View {
    const names = this.inquiry.lastRules?.parts.map((part) => part.name) ?? [];
    const last = { numeric: true, placeholder: pattern ? String(pattern.wins.length - 1) : "" };
    const width = { numeric: true, placeholder: String(this.#usualWidth(pattern)) };
    return html`<div class="row controls">
      ${
        names.length > 1
          ? select(
              "Game",
              names,
              this.#group,
              this.#setter((group) => (this.#group = group)),
            )
          : nothing
      }
      ${field(
        "Up to",
        this.#last,
        this.#setter((text) => (this.#last = text)),
        last,
      )}
      ${field(
        "Row width",
        this.#width,
        this.#setter((text) => (this.#width = text)),
        width,
      )}
      ${checkbox(
        "Fill in the answers",
        this.#isFilled,
        this.#setter((on) => (this.#sheet.filled = on)),
      )}
    </div>`;
  }

  #table(pattern: Pattern): View {
    const [sheet, filled] = [this.#sheet, this.#isFilled];
    const width = this.#width ? countFrom(this.#width, WIDEST) : this.#usualWidth(pattern);
    if (!width) return failureView(new Error(`The row width must be from 1 to ${WIDEST}.`));
    const selected =
      sheet.selected !== undefined && sheet.selected < pattern.wins.length
        ? sheet.selected
        : undefined;
    const onSelect = this.#setter((heap: number) => (sheet.selected = heap));
    const onMark = this.#setter((heap: number) => {
      const mark = sheet.marks.get(heap);
      if (mark === "L") sheet.marks.delete(heap);
      else sheet.marks.set(heap, mark ? "L" : "W");
    });
    const name = `${sheet.rules?.parts[sheet.group]?.name}${this.host.misere ? ", last move loses" : ""}`;
    const isLong = pattern.wins.length > GRID_CELLS;
    return html`
      <p class="subhead">${name}</p>
      <p class="small">
        <b>W</b>: the player to move wins. <b>L</b>: they lose.
        ${filled && pattern.values ? "Beside it is the Grundy value." : nothing}
        <span class="on-screen">${filled ? "Choose a cell to see why." : "Touch a cell to mark it."}</span>
      </p>
      ${isLong ? plotView(pattern, filled, selected ?? 0, onSelect) : nothing}
      ${gridView(pattern, { name, width, selected, marks: filled ? undefined : sheet.marks, onSelect, onMark })}
      ${filled ? this.#periodNote(pattern) : nothing}
      <div class="cell" aria-live="polite">${this.#cellView(selected)}</div>
      ${this.#actions(pattern)}
    `;
  }

  #periodNote({ period, note }: Pattern): View {
    const seek = this.#setter<void>(() => (this.#sheet.seek = true));
    return html`<p class="period">
      ${note} ${period ? "The first round is underlined." : nothing}
      ${period || this.#sheet.seek ? nothing : button("Look for a period", seek, { style: "quiet" })}
    </p>`;
  }

  #cellView(heap: number | undefined): View {
    const cell = fresh(this.#cell);
    if (!cell || heap === undefined) return failureView(failureOf(this.#cell));
    const options = cell.options.map(
      ({ leaves, worth, wins }) =>
        html`<li>to <b>${leaves}</b>: ${worth}${wins ? " ★" : nothing}</li>`,
    );
    return html`
      <p class="subhead">Moves from ${grouped(heap)}</p>
      <ul>${options}${cell.more ? html`<li>and more</li>` : nothing}</ul>
      <p>${cell.conclusion} ${cell.options.some(({ wins }) => wins) ? "A ★ marks a winning move." : nothing}</p>
    `;
  }

  #actions(pattern: Pattern): View {
    const sheet = this.#sheet;
    const csv = (): string => asCsv(pattern, this.#isFilled ? undefined : sheet.marks);
    const check = this.#setter<void>(() => (sheet.notice = checked(pattern, sheet.marks)));
    return html`<div class="row controls">
      ${this.#isFilled ? nothing : button("Check my marks", check, { style: "primary" })}
      ${button(
        "Copy CSV",
        this.#setter<void>(() => (sheet.notice = copy(csv()))),
      )}
      ${button("Download CSV", () => download("pattern.csv", "text/csv", csv()))}
      ${button("Print", () => print())}
      <span aria-live="polite">${sheet.notice}</span>
    </div>`;
  }
}
