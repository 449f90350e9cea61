// Keeps the element and the address bar in step.

import type { LastMove } from "../element/last-move.js";
import { fromHash, toHash } from "./link.js";

/** Safari allows 100 changes of address in 10 seconds. */
const PAUSE_MS = 100;
/** Firefox keeps up to 16 MB with a history entry. */
const LONGEST_KEPT_TEXT = 8_000_000;

export function keepInLink(element: LastMove): void {
  let embed = false;
  let timer = 0;

  const showLength = (fits: boolean): void => {
    document.querySelector("#too-long")?.toggleAttribute("hidden", fits);
  };

  const load = (): void => {
    clearTimeout(timer);
    const { embed: isEmbedded, ...linked } = fromHash(location.hash);
    const kept: string | null = history.state;
    embed = isEmbedded;
    Object.assign(element, linked, kept === null ? {} : { position: kept });
    element.toggleAttribute("compact", embed);
    document.body.classList.toggle("embed", embed);
    showLength(kept === null);
  };

  // A text too long for the link is kept with the history entry, so that it survives a reload.
  const save = (): void => {
    const hash = toHash(element.shownState, embed);
    const rest = { ...element.shownState, position: "" };
    const text = element.position ?? "";
    const address = new URL(hash ?? toHash(rest, embed) ?? "#", location.href);
    history.replaceState(hash || text.length > LONGEST_KEPT_TEXT ? null : text, "", address);
    showLength(hash !== undefined);
  };

  const saveSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  };

  load();
  addEventListener("hashchange", load);
  element.addEventListener("change", () => {
    saveSoon();
    // A new game's example is known only once the worker has answered.
    element.addEventListener("solution", saveSoon, { once: true });
  });
}
