import { html, nothing } from "lit";
import type { Controller } from "../controller/controller.js";
import type { Field } from "../controller/fields.js";
import type { Failure } from "../solver/protocol.js";
import { text } from "../text/catalogue.js";
import * as say from "../text/say.js";
import { button, field, type View } from "./widgets.js";

export function alertView(message: string, extra: unknown = nothing): View {
  return html`<div class="failure"><p role="alert">${message}</p>${extra}</div>`;
}

export function failureView(
  controller: Controller,
  failure: Failure | undefined,
  extra: unknown = nothing,
): View {
  if (!failure) return nothing;
  // The same work could end differently.
  const wasCutOff = failure.code === "mishap" && ["stopped", "crashed"].includes(failure.mishap);
  const retry = button(text.notices.tryAgain, () => controller.retry(), { style: "retry" });
  return alertView(say.failure(failure), wasCutOff ? retry : extra);
}

/** A fault in the format, which is shown beside it. */
export function formatFailure({ answer }: Controller): Failure | undefined {
  const failure = answer.rules?.failure;
  const fault = failure?.code === "mishap" ? undefined : failure?.fault;
  return fault?.kind === "BadFormat" || (fault?.kind === "Past" && fault.limit === "FormatBytes")
    ? failure
    : undefined;
}

/** Boxes for whole numbers, and what is wrong with the first that is not in order. */
export function numberFields(
  fields: Field[],
  labels: string[],
  set: (place: number, typed: string) => void,
  shown: number[],
): View {
  const wrong = fields.findIndex(({ value }) => value === undefined);
  const { least = 0, most = 0 } = fields[wrong] ?? {};
  const box = (place: number): View =>
    field(labels[place] ?? "", fields[place]?.typed ?? "", (typed) => set(place, typed), {
      numeric: true,
    });
  return html`<div class="row boxes">${shown.map(box)}</div>
    ${wrong < 0 ? nothing : alertView(text.notices.outOfRange(labels[wrong] ?? "", least, most))}`;
}

export function progressView(controller: Controller): View {
  if (!controller.progress) return nothing;
  const { task, share } = controller.progress;
  const stop = (): void => {
    controller.stop();
    controller.host.focusOn(".retry");
  };
  return html`<div class="row progress">
    <label>${text.tasks[task][0]} <progress value=${share ?? nothing}></progress></label>
    ${button(text.notices.stop, stop)}
  </div>`;
}
