// What the site draws around the element, and into its slot.

import { html, nothing, render } from "lit";
import { live } from "lit/directives/live.js";
import { isPupilsSheet } from "../controller/worksheet.js";
import type { LastMove } from "../element/last-move.js";
import { hidesAnswers, isPlaying, isProjected, plain } from "../settings.js";
import { number, OWN_NAMES, text } from "../text/catalogue.js";
import { download } from "../transfer.js";
import { button, checkbox, typed, type View } from "../views/widgets.js";
import { share } from "./share.js";

/**
 * Finding fonts for the other languages' names takes long enough to delay a verdict, and so does
 * making the first formatter. Both wait for a quiet moment after the first one.
 */
const SETTLING_MS = 200;
let hasSettled = false;

/** `served` is the page as its host sent it. */
export function drawFrame(element: LastMove, served: string): void {
  const [{ controller, language }, words, root] = [element, text.site, document.documentElement];
  const { settings } = controller.state;
  const settle = (): void => {
    hasSettled = true;
    number(1000);
    element.requestUpdate();
  };
  if (!hasSettled && controller.answer.rules) setTimeout(settle, SETTLING_MS);
  if (root.lang !== language) root.lang = language;
  root.dataset.theme = plain(settings.theme ?? "");
  root.classList.toggle("projected", isProjected(settings));
  root.classList.toggle("playing", isPlaying(settings));
  const project = (view?: string) => (): void => {
    controller.change({ view });
    controller.host.jumpTo("[role=status]");
  };
  const draw = (selector: string, view: View | string): void => {
    const place = document.querySelector<HTMLElement>(selector);
    if (place) render(view, place);
  };
  const option = ([code, name]: [string, string]): View =>
    html`<option value=${code} lang=${code} .selected=${live(code === language)}>${name}</option>`;
  draw("#purpose", words.purpose);
  draw("#too-long", words.tooLong);
  draw(
    "#tools",
    isProjected(settings)
      ? button(words.close, project())
      : html`<select aria-label=${words.language} @change=${(event: Event) => controller.change({ lang: typed(event) })}>
            ${Object.entries(OWN_NAMES)
              .filter(([code]) => hasSettled || code === language)
              .map(option)}
          </select>
          ${button(words.share, () => share(element))}`,
  );
  draw(
    "footer",
    html`${words.onDevice} ${button(words.save, () => download("last-move.html", "text/html", served), { style: "quiet" })}`,
  );
  render(
    isPupilsSheet(settings) || element.compact
      ? nothing
      : html`<div slot="lesson" class="row lesson">
          ${checkbox(words.hideAnswers, hidesAnswers(settings), (on) => controller.change({ answers: on ? "hidden" : "shown" }))}
          ${button(words.projector, project("board"), { style: "quiet" })}
        </div>`,
    element,
  );
}
