import { html, nothing } from "lit";
import type { SolverClient } from "../solver/client.js";
import { Failure } from "../solver/failure.js";
import { button, type View } from "./widgets.js";

/** `retry` is offered where the same work could end differently. */
export function failureView(
  failure: Error | undefined,
  retry?: () => void,
  extra: unknown = nothing,
): View {
  if (!failure) return nothing;
  const wasCutOff = failure instanceof Failure && ["stopped", "crashed"].includes(failure.code);
  return html`<div class="failure">
    <p role="alert">${failure.message}</p>
    ${extra} ${wasCutOff && retry ? button("Try again", retry) : nothing}
  </div>`;
}

export function progressView(client: SolverClient): View {
  if (!client.progress) return nothing;
  const { task, done, total } = client.progress;
  return html`<div class="row progress">
    <label>${task}… <progress value=${total ? done / total : nothing}></progress></label>
    ${button("Stop", () => client.stop())}
  </div>`;
}
