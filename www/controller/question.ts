// From the state to the one question that it asks.

import type { Moment, PatternRequest } from "../../build/page/lastmove.js";
import { hidesAnswers, isPlaying } from "../settings.js";
import type { Asked, Question, Values } from "../solver/protocol.js";
import { hasOwnRule } from "./menu.js";
import type { State } from "./state.js";

export const COMPUTER = 1;

/** The first page is short, to keep the verdict in view. */
const FIRST_PAGE = 6;
const LATER_PAGE = 50;

export function pageLength(offset: number): number {
  return offset === 0 ? FIRST_PAGE : LATER_PAGE;
}

export function previousPage(offset: number): number {
  return offset > FIRST_PAGE ? offset - LATER_PAGE : 0;
}

/** Whether the verdict may be told. */
export function isTold({ settings, visit }: State): boolean {
  return !isPlaying(settings) && (!hidesAnswers(settings) || visit.revealed);
}

export function isFilled({ settings, sheet }: State): boolean {
  return sheet.filled ?? !hidesAnswers(settings);
}

export function seatToMove({ choices, visit }: State): number {
  return (choices.firstSeat + visit.turns.length) % 2;
}

export function isComputersTurn(state: State): boolean {
  return (
    isPlaying(state.settings) && state.choices.againstComputer && seatToMove(state) === COMPUTER
  );
}

/** The worksheet's choices, within what the rules have. */
export function patternRequest(state: State, rules: Values["rules"] | undefined): PatternRequest {
  const { sheet } = state;
  const group = rules?.parts[sheet.group] ? sheet.group : 0;
  const fits = Math.max(sheet.across, sheet.down) < (rules?.parts[group]?.width ?? 0);
  const [across, down] = fits ? [sheet.across, sheet.down] : [0, 1];
  const { last, seek, fixed } = sheet;
  return { group, last, seek, blank: !isFilled(state), across, down, fixed };
}

/** `latest` only spares topics that would not be shown. No outcome depends on it. */
export function questionOf(state: State, latest: Partial<Values>): Question {
  const { game, misere, position, layout, grouping, column = "" } = state.settings;
  const start: Moment = { index: state.visit.index, plays: [] };
  const asked: Asked = {
    rules: [],
    samples: hasOwnRule(state, latest.rules) ? [] : undefined,
    reading: [],
    verdict: [start],
    ...(isPlaying(state.settings) ? askedInPlay(state, start) : {}),
    ...(isTold(state) ? askedWhenTold(state, start, latest) : {}),
    ...(state.sheet.open ? askedOfPattern(state, latest) : {}),
  };
  return { setup: { game, misere, position, layout, grouping, column }, asked };
}

function askedInPlay(state: State, start: Moment): Asked {
  const { turns, helped, attempt, dealSeed } = state.visit;
  const now = { ...start, plays: turns.map(({ step }) => step.play) };
  const wantsAdvice = isComputersTurn(state) || helped || state.choices.markWinning;
  return {
    board: [now],
    advice: wantsAdvice ? [now] : undefined,
    attempt: attempt && [now, attempt],
    deal: dealSeed === undefined ? undefined : [dealSeed],
  };
}

function askedWhenTold({ visit, choices }: State, start: Moment, latest: Partial<Values>): Asked {
  const { movesOffset, attempt, trial } = visit;
  const hasTrial = choices.whyOpen && latest.verdict?.solution.firstPlayerWins === false;
  return {
    winners: (latest.reading?.games ?? 0) > 1 ? [] : undefined,
    moves: [start, movesOffset, pageLength(movesOffset)],
    why: choices.whyOpen ? [start] : undefined,
    board: hasTrial ? [start] : undefined,
    attempt: hasTrial && attempt ? [start, attempt] : undefined,
    advice: hasTrial && trial ? [{ ...start, plays: [trial.play] }] : undefined,
  };
}

function askedOfPattern(state: State, latest: Partial<Values>): Asked {
  const request = patternRequest(state, latest.rules);
  const { selected } = state.sheet;
  const isShown = selected !== undefined && selected < (latest.pattern?.wins.length ?? 0);
  return { pattern: [request], cell: isShown && isFilled(state) ? [request, selected] : undefined };
}
