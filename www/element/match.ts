// One game being played: whose turn it is, and the moves so far.

import { initialState, Task } from "@lit/task";
import type { Board, Step } from "../../build/lastmove.js";
import { failureOf, fresh, type Host, type Subject, subjectAt } from "./host.js";

/** Long enough to see one's own move before the reply. */
const THINKING_MS = 450;
const COMPUTER = 1;

export interface Turn extends Step {
  seat: number;
  /** The mover could have won, and after this move cannot. */
  gaveAway: boolean;
}

const NO_TURNS: readonly Turn[] = [];

export class Match {
  againstComputer = true;
  firstSeat = 0;
  /** Why the last move that was tried is illegal. */
  objection: Error | undefined;
  #history: { start: Subject | undefined; turns: readonly Turn[] } | undefined;
  readonly #board: Task<readonly [Subject | undefined, readonly Turn[]], Board>;
  readonly #computer: Task<readonly [Board | undefined], void>;

  constructor(
    private readonly host: Host,
    private readonly start: () => Subject | undefined,
  ) {
    this.#board = new Task(host, {
      args: () => [start(), this.turns] as const,
      task: (_, { signal }) => {
        const { now } = this;
        this.objection = undefined;
        return now ? host.client.ask("board", now.setup, [now.index], signal) : initialState;
      },
    });
    this.#computer = new Task(host, {
      args: () => [this.isComputersTurn ? this.board : undefined] as const,
      task: async ([board], { signal }) => {
        const { now } = this;
        if (!board || board.over || !now) return;
        const [step] = await Promise.all([
          host.client.ask("bestStep", now.setup, [now.index, this.nameOf(COMPUTER)], signal),
          new Promise((resolve) => setTimeout(resolve, THINKING_MS)),
        ]);
        if (!signal.aborted) this.#add(step, board);
      },
    });
  }

  get turns(): readonly Turn[] {
    return this.#history && this.#history.start === this.start() ? this.#history.turns : NO_TURNS;
  }

  get now(): Subject | undefined {
    const [start, last] = [this.start(), this.turns.at(-1)];
    return start && last ? subjectAt(start, last.position) : start;
  }

  get board(): Board | undefined {
    return fresh(this.#board);
  }

  /** The board to draw: between moves, the last one stays up for a moment. */
  get drawnBoard(): Board | undefined {
    return this.start() && this.#board.value;
  }

  get failure(): Error | undefined {
    return this.objection ?? failureOf(this.#board) ?? failureOf(this.#computer);
  }

  get seat(): number {
    return (this.firstSeat + this.turns.length) % 2;
  }

  get isComputersTurn(): boolean {
    return this.againstComputer && this.seat === COMPUTER;
  }

  get winner(): number | undefined {
    if (!this.board?.over) return undefined;
    return this.board.moverWins ? this.seat : 1 - this.seat;
  }

  /** The turn that an undo goes back to: the last one that a person took. */
  get lastOwnTurn(): number {
    return this.turns.findLastIndex(({ seat }) => !this.againstComputer || seat !== COMPUTER);
  }

  nameOf(seat: number): string {
    if (!this.againstComputer) return `Player ${seat + 1}`;
    return seat === COMPUTER ? "The computer" : "You";
  }

  /** Makes a person's move, and says whether it was legal. */
  async play(move: [string, string, string]): Promise<boolean> {
    const { now, board } = this;
    if (!now || !board) return false;
    try {
      const step = await this.host.client.ask("play", now.setup, [
        now.index,
        ...move,
        this.nameOf(this.seat),
      ]);
      if (this.board === board) this.#add(step, board);
      return true;
    } catch (objection) {
      this.objection = objection as Error;
      this.host.requestUpdate();
      return false;
    }
  }

  /** Takes back every move from this one on. */
  rewind(turn: number): void {
    this.#record(this.turns.slice(0, turn));
  }

  #add(step: Step, before: Board): void {
    this.#record([
      ...this.turns,
      { ...step, seat: this.seat, gaveAway: before.moverWins && !step.wins },
    ]);
  }

  #record(turns: readonly Turn[]): void {
    this.#history = { start: this.start(), turns };
    this.host.requestUpdate();
  }
}
