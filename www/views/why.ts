// Why the verdict holds.

import { initialState, Task } from "@lit/task";
import { html, nothing } from "lit";
import type { ValueRow, Why } from "../../build/lastmove.js";
import { failureOf, fresh, type Host, type Subject } from "../element/host.js";
import { failureView } from "./notices.js";
import { TrialView } from "./trial.js";
import type { Told } from "./verdict.js";
import { fold, type View } from "./widgets.js";

export class WhyView {
  #open = false;
  readonly #why: Task<readonly [Subject | undefined], Why>;
  readonly #trial: TrialView;

  constructor(
    private readonly host: Host,
    private readonly told: () => Told | undefined,
  ) {
    const asked = (): Told | undefined => (this.#open ? told() : undefined);
    this.#why = new Task(host, {
      args: () => [asked()?.subject] as const,
      task: ([subject], { signal }) =>
        subject ? host.client.ask("why", subject.setup, [subject.index], signal) : initialState,
    });
    this.#trial = new TrialView(host, asked);
  }

  render(): View {
    const setOpen = (open: boolean): void => {
      this.#open = open;
      this.host.requestUpdate();
    };
    return fold("Why?", this.#open, setOpen, () => html`<div class="why">${this.#content()}</div>`);
  }

  #content(): View {
    if (!this.told()) return html`<p class="small">The reason comes with the answer.</p>`;
    const why = fresh(this.#why);
    if (!why) return failureView(failureOf(this.#why), () => this.#why.run());
    const paragraph = (text: string): View => html`<p>${text}</p>`;
    return html`
      ${why.opening.map(paragraph)} ${why.heaps.length > 0 ? table(why) : nothing}
      ${why.closing.map(paragraph)}
      ${why.lines.length > 0 ? html`<ul>${why.lines.map((line) => html`<li>${line}</li>`)}</ul>` : nothing}
      ${this.#trial.render()}
    `;
  }
}

function table({ heaps, sums }: Why): View {
  return html`<table class="values">
    <thead>
      <tr>
        <th scope="col">Where it comes from</th>
        <th scope="col">Value</th>
        ${sums.length > 0 ? html`<th scope="col">In binary</th>` : nothing}
      </tr>
    </thead>
    <tbody>${heaps.map(row)}</tbody>
    <tfoot>${sums.map(row)}</tfoot>
  </table>`;
}

function row({ name, reason, value, binary, moved }: ValueRow): View {
  return html`<tr>
    <th scope="row">
      ${name} ${moved && binary ? html`<span class="tag">move here</span>` : nothing}
      <span class="small">${reason}</span>
    </th>
    <td>${value}</td>
    ${binary ? html`<td class="binary">${binary}</td>` : nothing}
  </tr>`;
}
