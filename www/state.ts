// One state is the element's attributes and the page's link.

export interface State {
  /** A rule, or several joined by `|`. */
  game: string;
  /** The text of the position. Null shows the game's first example. */
  position: string | null;
  /** The last move loses. */
  misere: boolean;
  /** `solve` or `play` */
  mode: string;
  /** `shown` or `hidden` */
  answers: string;
  /** As in the library's options. */
  layout: string;
  grouping: string;
}

export const USUAL: Readonly<State> = {
  game: "potato",
  position: null,
  misere: false,
  mode: "solve",
  answers: "shown",
  layout: "auto",
  grouping: "auto",
};

/** The parts of the state for which an empty text means the usual one. */
export const TEXTS = ["game", "mode", "answers", "layout", "grouping"] as const;

const KEYS = Object.keys(USUAL) as (keyof State)[];

/** A switch is on if it is there at all, unless it says otherwise. */
export function isOn(text: string | null): boolean {
  return text !== null && !/^(0|false|no|off)$/i.test(text);
}

/** The game, and whatever else differs from the usual. */
export function toEntries(state: State): [string, string][] {
  const stated = KEYS.filter((key) => key === "game" || state[key] !== USUAL[key]);
  return stated.map((key) => [key, state[key] === true ? "1" : String(state[key])]);
}

export function fromEntries(entries: URLSearchParams): State {
  const state = {
    ...USUAL,
    position: entries.get("position"),
    misere: isOn(entries.get("misere")),
  };
  for (const key of TEXTS) state[key] = entries.get(key) || USUAL[key];
  return state;
}
