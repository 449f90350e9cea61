// Holds the state, keeps its question asked, and acts on the answer.

import type { Solution, Step } from "../../build/page/lastmove.js";
import { isPlaying, type Settings, USUAL } from "../settings.js";
import { SolverClient } from "../solver/client.js";
import type { Answer, Progress, Topic, Values } from "../solver/protocol.js";
import { isOnOffer } from "./menu.js";
import { isComputersTurn, questionOf, seatToMove } from "./question.js";
import { type Draft, NEW_VISIT, newState, type State, withSettings } from "./state.js";

/** Long enough to see one's own move before the reply. */
const THINKING_MS = 450;

export type ReadingOptions = Pick<Settings, "layout" | "grouping" | "column">;

/** What the controller needs of the element. */
export interface Host {
  redraw(): void;
  /** Once it has been drawn, moves the focus to the first of these that is there. */
  focusOn(...selectors: string[]): void;
  /** How the host's own page wants any text to be read. */
  usualReading(): Partial<ReadingOptions>;
  /** The user changed the settings. */
  onChange(): void;
  onSolution(solution: Solution): void;
}

export class Controller {
  state: State = newState();
  answer: Answer = {};
  /** While it is set, a table is drawn whole. */
  isPrinting = false;
  readonly #client = new SolverClient((topic) => this.#hear(topic));
  #thinking: { step: Step; timer: number } | undefined;

  constructor(readonly host: Host) {}

  get latest(): Partial<Values> {
    return this.#client.latest;
  }

  get progress(): Progress | undefined {
    return this.#client.progress;
  }

  /** The text of the position, or the example that stands in for it. */
  get positionText(): string {
    return this.state.settings.position ?? this.latest.rules?.example ?? "";
  }

  get usualReading(): ReadingOptions {
    return {
      layout: USUAL.layout,
      grouping: USUAL.grouping,
      column: undefined,
      ...this.host.usualReading(),
    };
  }

  /** Brings the answer up to the state. The element calls it before each drawing. */
  sync(): void {
    this.#client.ask(questionOf(this.state, this.latest));
    this.answer = this.#client.answer;
    this.#letComputerMove(isComputersTurn(this.state) ? this.answer.advice?.value : undefined);
  }

  restore(state: State): void {
    this.state = state;
    this.host.redraw();
  }

  set<Part extends Exclude<keyof State, "settings">>(
    part: Part,
    changes: Partial<State[Part]>,
  ): void {
    this.restore({ ...this.state, [part]: { ...this.state[part], ...changes } });
  }

  /** Settings from the host. */
  receive(changes: Partial<Settings>): void {
    this.restore(withSettings(this.state, changes));
  }

  /** Settings from the user. */
  change(changes: Partial<Settings>, draft: Partial<Draft> = {}): void {
    this.receive(changes);
    this.set("draft", draft);
    this.host.onChange();
  }

  /** Replaces the position at one stroke, and perhaps the rule with it. */
  replaceText(changes: Partial<Settings>, origin: Draft["origin"]): void {
    this.keepForUndo(changes);
    this.change({ ...this.usualReading, ...changes }, { origin });
  }

  /** If these changes would lose a position or a rule of the user's own, keeps it for Undo. */
  keepForUndo(changes: Partial<Settings>): void {
    const { game, position, layout, grouping, column } = this.state.settings;
    const losesPosition =
      "position" in changes && position?.trim() && this.state.draft.origin !== "offered";
    const losesRule = "game" in changes && game.trim() && !isOnOffer(game);
    const replaced = { position, layout, grouping, column, ...("game" in changes ? { game } : {}) };
    if (losesPosition || losesRule) this.set("draft", { replaced });
  }

  /** Makes a legal move: in the game being played, or as a trial under Why. */
  move(step: Step): void {
    const { turns, typedMove } = this.state.visit;
    const cleared = {
      attempt: undefined,
      pins: undefined,
      picked: undefined,
      typedMove: { ...NEW_VISIT.typedMove, heap: typedMove.heap },
    };
    if (!isPlaying(this.state.settings)) {
      this.set("visit", { ...cleared, trial: step });
      return;
    }
    const gaveAway = this.latest.board?.moverWins === true && !step.wins;
    this.set("visit", {
      ...cleared,
      helped: false,
      turns: [...turns, { step, seat: seatToMove(this.state), gaveAway }],
    });
  }

  /** Takes back every move from this one on. */
  rewind(turn: number): void {
    const turns = this.state.visit.turns.slice(0, turn);
    this.set("visit", {
      turns,
      helped: false,
      attempt: undefined,
      pins: undefined,
      picked: undefined,
      dealSeed: undefined,
    });
  }

  stop(): void {
    this.#client.stop();
  }

  retry(): void {
    this.#client.retry();
    this.host.redraw();
  }

  /** Off the page, nothing may run. */
  pause(): void {
    this.#client.pause();
    this.#letComputerMove(undefined);
  }

  #hear(topic: Topic | undefined): void {
    const { verdict, attempt, deal } = this.#client.answer;
    if (topic === "verdict" && verdict?.value) this.host.onSolution(verdict.value.solution);
    if (topic === "attempt" && attempt?.value?.kind === "Legal") this.move(attempt.value.step);
    if (topic === "deal" && deal?.value !== undefined) {
      this.rewind(0);
      this.replaceText({ position: deal.value, layout: USUAL.layout }, "offered");
    }
    this.host.redraw();
  }

  #letComputerMove(step: Step | undefined): void {
    if (this.#thinking?.step === step) return;
    clearTimeout(this.#thinking?.timer);
    this.#thinking = step && { step, timer: setTimeout(() => this.move(step), THINKING_MS) };
  }
}
