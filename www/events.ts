// What the element tells its host. It is the same in every language.

import type { ErrorCode, Play } from "../build/library/lastmove.js";

export interface GuessDetail {
  /** What was guessed. */
  firstPlayerWins: boolean;
  right: boolean;
}

export interface MoveDetail {
  /** The first is whoever started the game. */
  player: "first" | "second";
  byComputer: boolean;
  play: Play;
  /** After this move, the player who made it wins with best play. */
  keptWin: boolean;
}

/** As the library's errors, with the message in English. */
export interface FailureDetail {
  code: ErrorCode | "unavailable";
  message: string;
  line?: number;
  column?: number;
}
