// Keeps the element and the address bar in step. The rest of the state, and a text too long for the
// link, are kept with the history entry, so that they survive a reload.

import { isLong } from "../controller/editing.js";
import { NEW_VISIT, newState, type State } from "../controller/state.js";
import type { LastMove } from "../element/last-move.js";
import { fromHash, toHash } from "./link.js";
import { rationed } from "./ration.js";

/** Firefox keeps up to 16 MB with a history entry. */
const LONGEST_KEPT_TEXT = 8_000_000;
/** Goes up when the shape of the state changes. Of any other, only the settings are restored. */
const STATE_SHAPE = 1;

/** The first release kept just the text. */
type Kept = { shape: number; state: State } | string | null;

export function keepInLink(element: LastMove): void {
  const { controller } = element;
  let embed = false;
  let saved: State | undefined;
  let isUsers = false;

  const showLength = (fits: boolean): void => {
    document.querySelector("#too-long")?.toggleAttribute("hidden", fits);
  };

  const load = (): void => {
    const { embed: isEmbedded, ...linked } = fromHash(location.hash);
    const kept: Kept = history.state;
    const fresh = newState(
      typeof kept === "string" ? { ...linked, position: kept } : (kept?.state.settings ?? linked),
    );
    saved = typeof kept === "object" && kept?.shape === STATE_SHAPE ? kept.state : fresh;
    [embed, isUsers] = [isEmbedded, false];
    controller.restore(saved);
    element.compact = embed;
    document.body.classList.toggle("embed", embed);
    showLength(kept === null || toHash(saved.settings, embed) !== undefined);
  };

  const save = rationed(() => {
    const hash = toHash(element.shownSettings, embed);
    const address = hash ?? toHash({ ...element.shownSettings, position: "" }, embed) ?? "#";
    const kept: Kept = keepable(controller.state);
    history.replaceState(kept, "", isUsers ? new URL(address, location.href) : null);
    showLength(hash !== undefined || !isUsers);
  });

  load();
  addEventListener("hashchange", load);
  element.addEventListener("change", () => {
    isUsers = true;
  });
  // A new game's example is known only once the worker has answered.
  element.addEventListener("solution", () => isUsers && save());
  element.onDrawn = () => {
    if (saved !== controller.state) save();
    saved = controller.state;
  };
}

/** It is copied at every change, so of the long things only the position is kept. */
function keepable(state: State): Kept {
  const { settings, draft, visit } = state;
  const position = settings.position ?? "";
  if (position.length > LONGEST_KEPT_TEXT) return null;
  const replaced = isLong(draft.replaced?.position ?? "") ? undefined : draft.replaced;
  return {
    shape: STATE_SHAPE,
    state: { ...state, draft: { ...draft, replaced }, visit: isLong(position) ? NEW_VISIT : visit },
  };
}
