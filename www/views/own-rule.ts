// Typing a rule: its box, what was understood, examples and a short reference.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Controller } from "../controller/controller.js";
import { aroundPlace } from "../controller/editing.js";
import { EXAMPLE_RULES } from "../controller/menu.js";
import { loadExample, typeOwnRule } from "../controller/sum.js";
import { text } from "../text/catalogue.js";
import * as say from "../text/say.js";
import { failureView, formatFailure } from "./notices.js";
import { typed, type View } from "./widgets.js";

const MOST_ROWS = 8;

/** Each goes with its meaning in the catalogue. */
const REFERENCE: Record<keyof typeof text.ownRule.lines, string> = {
  verbs: "take 1, 3 or 4",
  sets: "1 to n/2",
  tests: "if odd(k) and k < n",
  split: "split if a != b",
  until: "until n >= 67",
  heap: "heap a, b",
  defaults: "heap n, limit = 3",
  to: "to (a - k, b - k) for k in 1 to a",
  parts: "to 1 & n - 2",
  signs: "+ - * / mod ^ xor",
};

export function ownRuleView(controller: Controller): View {
  const [{ game }, words] = [controller.state.settings, text.ownRule];
  const failure =
    game.trim() && !formatFailure(controller) ? controller.answer.rules?.failure : undefined;
  const place = failure?.code === "mishap" ? undefined : failure?.place;
  const [before, slip, after] = place ? aroundPlace(game, place) : [];
  return html`
        <textarea
      id="rule"
      aria-label=${words.label}
      class="code"
      rows=${Math.min(MOST_ROWS, game.split("\n").length)}
      aria-describedby="understood"
      autocapitalize="off"
      autocomplete="off"
      spellcheck="false"
      .value=${live(game)}
      @input=${(event: Event) => typeOwnRule(controller, 0, typed(event))}
    ></textarea>
    ${failureView(controller, failure, place ? html`<code class="slip">${before}<mark>${slip}</mark>${after}</code>` : nothing)}
    <p id="understood" class="small">${game.trim() ? sampleOf(controller, 0) : words.invitation}</p>
    <div class="help small">
      <details><summary>${words.examples}</summary>${examples(controller)}</details>
      <details><summary>${words.reference}</summary>${reference()}</details>
    </div>
  `;
}

export function sampleOf({ answer, latest }: Controller, index: number): string | undefined {
  const sample = answer.rules?.failure ? undefined : latest.samples?.[index];
  return sample && say.sample(sample);
}

function examples(controller: Controller): View {
  const names = Object.keys(EXAMPLE_RULES) as (keyof typeof EXAMPLE_RULES)[];
  const example = (name: keyof typeof EXAMPLE_RULES): View => {
    const load = (event: Event): void => {
      loadExample(controller, EXAMPLE_RULES[name]);
      (event.target as Element).closest("details")?.removeAttribute("open");
      controller.host.focusOn("#rule");
    };
    return html`<li><button type="button" @click=${load}>
      <span>${text.ownRule.exercises[name]}</span> <code>${EXAMPLE_RULES[name][0]}</code>
    </button></li>`;
  };
  return html`<ul class="exercises">${names.map(example)}</ul>`;
}

function reference(): View {
  const row = ([name, code]: [string, string]): View =>
    html`<dt><code>${code}</code></dt><dd>${text.ownRule.lines[name as keyof typeof REFERENCE]}</dd>`;
  return html`<dl class="reference">${Object.entries(REFERENCE).map(row)}</dl>`;
}
