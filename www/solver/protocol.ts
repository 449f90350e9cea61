// What passes between the element and its worker.

import type { Menu, Refusal, Solver } from "../../build/lastmove.js";

export interface GameSetup {
  game: string;
  misere: boolean;
}

/** Every question carries all that it depends on, so any worker can answer it. */
export interface Setup extends GameSetup {
  position: string;
  layout: string;
  grouping: string;
}

export type Questions = Pick<
  Solver,
  | "rules"
  | "reading"
  | "winners"
  | "answer"
  | "moves"
  | "why"
  | "board"
  | "play"
  | "bestStep"
  | "deal"
  | "pattern"
  | "cell"
> & { menu(): Menu; checkBytes(bytes: number): void };

export interface Question {
  name: keyof Questions;
  setup: Setup | GameSetup | undefined;
  args: unknown[];
}

export interface Progress {
  task: string;
  done: number;
  total: number;
}

export type Reply =
  | { kind: "started" }
  | { kind: "progress"; progress: Progress }
  | { kind: "answer"; answer: unknown }
  | { kind: "refusal"; refusal: Refusal }
  | { kind: "crash" };
