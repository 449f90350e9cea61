import { html, nothing } from "lit";
import type { Controller } from "../controller/controller.js";
import type { Failure } from "../solver/protocol.js";
import { text } from "../text/catalogue.js";
import { button, type View } from "./widgets.js";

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
  return alertView(text.failure(failure), wasCutOff ? retry : extra);
}

export function progressView(controller: Controller): View {
  if (!controller.progress) return nothing;
  const { task, share } = controller.progress;
  const stop = (): void => {
    controller.stop();
    controller.host.focusOn(".retry");
  };
  return html`<div class="row progress">
    <label>${text.notices.tasks[task]} <progress value=${share ?? nothing}></progress></label>
    ${button(text.notices.stop, stop)}
  </div>`;
}
