// Defines <last-move>.

import type { Solution } from "../build/lastmove.js";
import { LastMove } from "./element/last-move.js";
import type { State } from "./state.js";

/** Each property has an attribute of the same name. */
export interface LastMoveElement extends HTMLElement, State {}

declare global {
  interface HTMLElementTagNameMap {
    "last-move": LastMoveElement;
  }
  interface HTMLElementEventMap {
    /** From `<last-move>`, each time it has solved a position. */
    solution: CustomEvent<Solution>;
  }
}

customElements.define("last-move", LastMove);
