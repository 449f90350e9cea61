// Defines <last-move>.

import type { Solution } from "../build/library/lastmove.js";
import { LastMove } from "./element/last-move.js";
import type { Settings } from "./settings.js";

/** Each property has an attribute of the same name. */
export interface LastMoveElement extends HTMLElement, Settings {
  /** `light` or `dark`. Otherwise it follows the system. */
  theme?: string | null;
  /** Less space, and no examples. */
  compact?: boolean;
}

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
