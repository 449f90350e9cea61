// The whole of the element, from the controller's state and answer.

import { html, nothing } from "lit";
import type { Controller } from "../controller/controller.js";
import { isPlaying, plain } from "../settings.js";
import { text } from "../text/catalogue.js";
import { batchView } from "./batch.js";
import { movesView } from "./moves.js";
import { failureView, progressView } from "./notices.js";
import { patternView } from "./pattern.js";
import { playView } from "./play.js";
import { mainFailure, positionView } from "./position.js";
import { rulesView } from "./rules.js";
import { verdictView } from "./verdict.js";
import { whyView } from "./why.js";
import { button, type View } from "./widgets.js";

const CHOICES = {
  mode: ["solve", "play"],
  answers: ["shown", "hidden"],
  theme: ["light", "dark", "auto"],
};

export function appView(controller: Controller, theme: string | null): View {
  const { answer, latest, state } = controller;
  const failure = mainFailure(controller);
  if (!latest.rules && !failure) return html`${text.notices.starting}`;
  if (!latest.rules && failure?.code === "mishap") return failureView(controller, failure);
  const playing = isPlaying(state.settings);
  const modeButton = (label: string, mode: string, pressed: boolean): View =>
    button(label, () => controller.change({ mode }), { pressed });
  return html`
    ${unknownChoices(controller, theme)} ${rulesView(controller)} ${positionView(controller)}
    <div class="result ${failure ? "idle" : ""}">
      <div class="modes segments" role="group" aria-label=${text.verdict.modes}>
        ${modeButton(text.verdict.solve, "solve", !playing)} ${modeButton(text.verdict.play, "play", playing)}
      </div>
      ${playing ? playView(controller) : [batchView(controller), verdictView(controller)]}
      ${progressView(controller)} ${movesView(controller)}
    </div>
    ${playing ? nothing : whyView(controller)} ${answer.rules?.failure ? nothing : patternView(controller)}
  `;
}

function unknownChoices(controller: Controller, theme: string | null): View[] {
  const given = { ...controller.state.settings, theme: theme || "auto" };
  return (["mode", "answers", "theme"] as const).map((setting) => {
    const [word, known] = [given[setting], CHOICES[setting]];
    if (known.includes(plain(word))) return nothing;
    const fault = { kind: "UnknownChoice", setting, word: word.slice(0, 32), known } as const;
    return failureView(controller, {
      code: "bad-input",
      fault,
      place: undefined,
      game: undefined,
      otherReadings: [],
    });
  });
}
