// Heaps to touch, and a typed move for those that are too large. It knows no rules.

import { html, nothing, type ReactiveControllerHost } from "lit";
import type { Board, Choice, Pile } from "../../build/lastmove.js";
import { button, countFrom, field, grouped, type View } from "./widgets.js";

/** The heap counted from 1, the amount, and what stays on the left of a split. */
export type TypedMove = [heap: string, amount: string, left: string];

interface Options {
  /** Left out while it is not the user's turn. */
  onMove: ((move: TypedMove) => void) | undefined;
  /** Star the winning moves. */
  marked: boolean;
}

/** Pins side by side, from `start` up to but not including `end`. */
interface Selection {
  pile: Pile;
  start: number;
  end: number;
}

const AMOUNT_LABELS = { take: "Take", eat: "Eat", subtract: "Subtract", replace: "Replace with" };

/** Whether some heap cannot be touched, for its size or for how many there are. */
export function needsTyping(board: Board): boolean {
  return board.heapCount > board.piles.length || board.piles.some((pile) => !pile.choices);
}

export class BoardView {
  #selection: Selection | undefined;
  #typed: TypedMove = ["1", "", ""];

  constructor(private readonly host: ReactiveControllerHost) {}

  /** Empties the typed move, once it has been made. */
  clear(): void {
    this.#typed = [this.#typed[0], "", ""];
  }

  render(board: Board, options: Options): View {
    const unseen = board.heapCount - board.piles.length;
    return html`<div class="board ${options.onMove ? "" : "waiting"}">
      ${board.piles.map((pile, index) => this.#pile(pile, index, board.heapCount > 1, options))}
      ${unseen > 0 ? html`<p class="small">and ${grouped(unseen)} more</p>` : nothing}
      ${needsTyping(board) && !board.over ? this.#typedMove(board, options) : nothing}
    </div>`;
  }

  #pile(pile: Pile, index: number, isOneOfMany: boolean, options: Options): View {
    const move: Mover = (amount, left = "") =>
      options.onMove?.([String(index + 1), String(amount), String(left)]);
    const starred = options.marked ? (pile.choices?.filter((choice) => choice.wins) ?? []) : [];
    const pieces = (choices: Choice[]): unknown => {
      if (pile.pieces === "tiles") return divisors(pile, choices, starred, move);
      return pile.pieces === "pins"
        ? this.#pins(pile, choices, starred, move)
        : counters(pile, choices, starred, move);
    };
    return html`<div class="pile ${pile.pieces}" role="group" aria-label="${pile.name}: ${pile.size}">
      <div class="pile-name">
        <b class="size">${pile.size}</b>
        ${isOneOfMany ? html`<span class="small">${pile.name}<br />${pile.game}</span>` : nothing}
      </div>
      ${pile.choices ? html`<div class="pieces">${pieces(pile.choices)}</div>` : nothing}
    </div>`;
  }

  #pins(pile: Pile, choices: Choice[], starred: Choice[], move: Mover): View {
    const size = Number(pile.size);
    const { start, end } = this.#selection?.pile === pile ? this.#selection : { start: 0, end: 0 };
    const splitsFreely = pile.verb === "split" || choices.some((choice) => choice.amount === "0");
    const pin = (at: number): View => {
      if (pile.verb === "split") return html`<span class="piece"></span>`;
      const toggle = (): void => {
        this.#selection = { pile, ...toggled(start, end, at) };
        this.host.requestUpdate();
      };
      const isSelected = at >= start && at < end;
      return html`<button class="piece" aria-label="Pin ${at + 1}" aria-pressed=${isSelected} @click=${toggle}></button>`;
    };
    const gap = (at: number): View =>
      html`<button class="gap" aria-label="Split into ${at} and ${size - at}" @click=${() => move(0, at)}></button>`;
    const take = (): void => move(end - start, end < size ? start : 0);
    return html`
      ${Array.from({ length: size }, (_, at) => [splitsFreely && at > 0 ? gap(at) : nothing, pin(at)])}
      <div class="row">
        ${end > start ? button(`Take ${end - start}`, take, { style: "primary" }) : nothing}
        ${starred.map(({ words, amount, left }) => button(`★ ${words}`, () => move(amount, left), { style: "chip" }))}
      </div>
    `;
  }

  #typedMove(board: Board, { onMove }: Options): View {
    const heap = countFrom(this.#typed[0], board.piles.length);
    const pile = heap ? board.piles[heap - 1] : board.piles.at(-1);
    if (!pile) return nothing;
    const { verb, splits } = pile;
    const box = (label: string, part: 0 | 1 | 2): View =>
      field(label, this.#typed[part], (text) => {
        this.#typed[part] = text;
        this.host.requestUpdate();
      });
    const submit = (): void => {
      const [heap, amount, left] = this.#typed;
      onMove?.([
        board.heapCount > 1 ? heap : "1",
        verb === "split" ? "" : amount,
        splits ? left : "",
      ]);
    };
    // A sandboxed frame allows no forms.
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Enter" && event.target instanceof HTMLInputElement) submit();
    };
    return html`<div class="row typed" @keydown=${onKey}>
      ${board.heapCount > 1 ? box(`Which one (1 to ${grouped(board.heapCount)})`, 0) : nothing}
      ${verb === "split" ? nothing : box(AMOUNT_LABELS[verb], 1)}
      ${splits ? box("Leave on the left", 2) : nothing}
      ${button("Move", submit, { style: "primary", disabled: !onMove })}
    </div>`;
  }
}

type Mover = (amount: number | string, left?: number | string) => void;

/** A touch on the nth counter takes n. Those that break the rule can be touched, to hear why. */
function counters(pile: Pile, choices: Choice[], starred: Choice[], move: Mover): View[] {
  return Array.from({ length: Number(pile.size) }, (_, at) => {
    const amount = String(at + 1);
    const choice = choices.find((choice) => choice.amount === amount);
    return piece(pile, amount, choice, starred, move);
  });
}

function divisors(pile: Pile, choices: Choice[], starred: Choice[], move: Mover): unknown {
  if (choices.length === 0) return html`<span class="small">no move</span>`;
  const sign = pile.verb === "replace" ? "→" : "−";
  return html`<span aria-hidden="true">${sign}</span>
    ${choices.map((choice) => piece(pile, choice.amount, choice, starred, move))}`;
}

function piece(
  pile: Pile,
  amount: string,
  choice: Choice | undefined,
  starred: Choice[],
  move: Mover,
): View {
  const isStarred = choice !== undefined && starred.includes(choice);
  const words = choice?.words ?? `${pile.verb} ${amount}`;
  return html`<button
    class="piece ${choice ? "legal" : ""} ${isStarred ? "starred" : ""}"
    aria-label=${isStarred ? `${words} (wins)` : words}
    tabindex=${choice ? 0 : -1}
    @click=${() => move(amount)}
  >${choice ? amount : nothing}</button>`;
}

/** The selection after a touch on one pin. It always stays side by side. */
function toggled(start: number, end: number, at: number): { start: number; end: number } {
  if (end > start && at === end) return { start, end: end + 1 };
  if (end > start && at === start - 1) return { start: at, end };
  if (at >= start && at < end) return at === start ? { start: at + 1, end } : { start, end: at };
  return { start: at, end: at + 1 };
}
