// Playing the position out, against the computer or a friend.

import { initialState, Task } from "@lit/task";
import { html, nothing } from "lit";
import type { Board } from "../../build/lastmove.js";
import { fresh, type Host } from "../element/host.js";
import type { Inquiry } from "../element/inquiry.js";
import { Match } from "../element/match.js";
import { BoardView, needsTyping, type TypedMove } from "./board.js";
import { failureView } from "./notices.js";
import { focusStatus } from "./verdict.js";
import { button, checkbox, select, type View } from "./widgets.js";

const HOW_TO_MOVE = {
  counters: "Touch a numbered counter to take that many.",
  potatoes: "Touch a numbered potato to eat that many.",
  pins: "Touch the pins to take, then press Take.",
  tiles: "Touch a divisor.",
};

export class PlayView {
  #marked = false;
  /** The board for which the player asked for help. */
  #helped: Board | undefined;
  readonly #match: Match;
  readonly #hint: Task<readonly [Board | undefined], string>;
  readonly #boardView: BoardView;

  constructor(
    private readonly host: Host,
    inquiry: Inquiry,
  ) {
    this.#match = new Match(host, () =>
      host.mode === "play" ? inquiry.answer?.subject : undefined,
    );
    this.#hint = new Task(host, {
      args: () => {
        const { board, isComputersTurn } = this.#match;
        // A heap that is too large to draw has nothing to mark, so its move is told.
        const isUndrawn = board && needsTyping(board);
        const wanted = this.#helped === board || (this.#marked && (isUndrawn || !board?.moverWins));
        return [wanted && !isComputersTurn ? board : undefined] as const;
      },
      task: async ([board], { signal }) => {
        const { now } = this.#match;
        if (!board || board.over || !now) return initialState;
        if (!board.moverWins) return "No move wins against perfect play.";
        const step = await host.client.ask("bestStep", now.setup, [now.index, ""], signal);
        return `Hint: ${step.words}.`;
      },
    });
    this.#boardView = new BoardView(host);
  }

  render(): View {
    const match = this.#match;
    const { board, drawnBoard, turns } = match;
    const mayMove = board !== undefined && !board.over && !match.isComputersTurn;
    const options = { onMove: mayMove ? this.#move : undefined, marked: this.#marked && mayMove };
    return html`<div class="play">
      <div role="status" tabindex="-1">${drawnBoard && this.#status(drawnBoard)}</div>
      ${
        drawnBoard &&
        html`
          ${this.#boardView.render(drawnBoard, options)}
          <p class="reply" aria-live="polite">${fresh(this.#hint)}</p>
          ${this.#review()}
        `
      }
      ${failureView(match.failure, () => match.rewind(turns.length))}
      ${drawnBoard && this.#controls(mayMove)}
      ${
        turns.length > 0
          ? html`<ol class="history small" aria-label="Moves so far">
              ${turns.map(({ words }) => html`<li>${words}</li>`)}
            </ol>`
          : nothing
      }
    </div>`;
  }

  #status({ piles: [first] }: Board): View {
    const match = this.#match;
    const { winner, seat } = match;
    const name = match.nameOf(winner ?? seat);
    const [wins, turn] =
      name === "You" ? ["You win", "Your turn"] : [`${name} wins`, `${name}’s turn`];
    const how =
      first?.verb === "split" ? "Touch a gap to split there." : first && HOW_TO_MOVE[first.pieces];
    const opening =
      winner === undefined ? (first?.choices ? how : "Type a move.") : "There is no move to make.";
    return html`
      <p class="headline">${winner === undefined ? turn : wins}</p>
      <p class="advice">${match.turns.at(-1)?.words ?? (match.isComputersTurn ? nothing : opening)}</p>
    `;
  }

  /** After a loss, the move that gave the win away. */
  #review(): View {
    const match = this.#match;
    const { winner, turns, board } = match;
    if (winner === undefined || turns.length === 0 || match.nameOf(winner) === "You")
      return nothing;
    if (this.host.answers === "hidden" && this.#helped !== board) {
      return html`<div class="review">${button("Where did it go wrong?", this.#help)}</div>`;
    }
    const slip = turns.findLastIndex((turn) => turn.gaveAway && turn.seat !== winner);
    if (slip < 0) {
      return html`<p class="review">${match.nameOf(1 - winner)} never had a winning move. Try swapping who starts.</p>`;
    }
    return html`<div class="row review">
      <p>Move ${slip + 1} gave the win away: ${turns[slip]?.words}.</p>
      ${button("Retry from there", () => this.#rewind(slip), { style: "primary" })}
    </div>`;
  }

  #controls(mayMove: boolean): View {
    const match = this.#match;
    const setOpponent = (index: number): void => {
      match.againstComputer = index === 0;
      match.rewind(0);
    };
    const setFirst = (seat: number): void => {
      match.firstSeat = seat;
      match.rewind(0);
    };
    const mark = (marked: boolean): void => {
      this.#marked = marked;
      this.host.requestUpdate();
    };
    return html`
      <div class="row actions">
        ${button("Undo", () => match.rewind(match.lastOwnTurn), { disabled: match.lastOwnTurn < 0 })}
        ${button("Restart", () => match.rewind(0), { disabled: match.turns.length === 0 })}
        ${button("Hint", this.#help, { disabled: !mayMove })}
        ${button("New position", () => this.#deal())}
      </div>
      <div class="row small">
        ${select("Against", ["The computer", "A friend"], match.againstComputer ? 0 : 1, setOpponent)}
        ${select("Who starts", [match.nameOf(0), match.nameOf(1)], match.firstSeat, setFirst)}
        ${checkbox("Mark winning moves", this.#marked, mark)}
      </div>
    `;
  }

  readonly #help = (): void => {
    this.#helped = this.#match.board;
    if (this.#helped?.over) focusStatus(this.host);
    this.host.requestUpdate();
  };

  readonly #move = async (move: TypedMove): Promise<void> => {
    if (!(await this.#match.play(move))) return;
    this.#boardView.clear();
    // The piece that had the focus is gone. From the status, Tab leads back to the board.
    if (!this.host.renderRoot.querySelector(".typed:focus-within")) focusStatus(this.host);
  };

  #rewind(turn: number): void {
    this.#match.rewind(turn);
    focusStatus(this.host);
  }

  async #deal(): Promise<void> {
    const { client, game, misere } = this.host;
    try {
      const position = await client.ask("deal", { game, misere }, [Math.random() * 2 ** 32]);
      this.#match.rewind(0);
      this.host.change({ position, layout: "auto" });
    } catch (failure) {
      this.#match.objection = failure as Error;
      this.host.requestUpdate();
    }
  }
}
