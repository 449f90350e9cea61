// In a lost position: try any move, and see the reply that beats it.

import { initialState, Task } from "@lit/task";
import { html, nothing } from "lit";
import type { Board } from "../../build/lastmove.js";
import { failureOf, fresh, type Host, type Subject, subjectAt } from "../element/host.js";
import { BoardView, type TypedMove } from "./board.js";
import { failureView } from "./notices.js";
import type { Told } from "./verdict.js";
import type { View } from "./widgets.js";

interface Tried {
  told: Told;
  move: TypedMove;
}

export class TrialView {
  #tried: Tried | undefined;
  readonly #board: Task<readonly [Subject | undefined], Board>;
  readonly #exchange: Task<readonly [Tried | undefined], string>;
  readonly #boardView: BoardView;

  constructor(
    private readonly host: Host,
    private readonly told: () => Told | undefined,
  ) {
    const { client } = host;
    const lost = (): Subject | undefined => (told()?.firstPlayerWins ? undefined : told()?.subject);
    this.#board = new Task(host, {
      args: () => [lost()] as const,
      task: ([subject], { signal }) =>
        subject ? client.ask("board", subject.setup, [subject.index], signal) : initialState,
    });
    this.#exchange = new Task(host, {
      args: () => [this.#tried?.told.subject === lost() ? this.#tried : undefined] as const,
      task: async ([tried], { signal }) => {
        if (!tried) return initialState;
        const { subject, names } = tried.told;
        const step = await client.ask(
          "play",
          subject.setup,
          [subject.index, ...tried.move, names[0]],
          signal,
        );
        const { setup } = subjectAt(subject, step.position);
        const { over } = await client.ask("board", setup, [0], signal);
        if (over) return `${step.words}. That is the last move, so it loses.`;
        const reply = await client.ask("bestStep", setup, [0, names[1]], signal);
        return `${step.words}. Then ${reply.words}, and goes on to win.`;
      },
    });
    this.#boardView = new BoardView(host);
  }

  render(): View {
    const [board, told] = [fresh(this.#board), this.told()];
    if (!board || board.over || !told) return nothing;
    const onMove = (move: TypedMove): void => {
      this.#tried = { told, move };
      this.host.requestUpdate();
    };
    return html`<div class="trial">
      <p class="subhead">Try any move, and see the reply</p>
      ${this.#boardView.render(board, { onMove, marked: false })}
      <p class="reply" aria-live="polite">${fresh(this.#exchange)}</p>
      ${failureView(failureOf(this.#exchange))}
    </div>`;
  }
}
