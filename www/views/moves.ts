// All the winning moves, a page at a time.

import { initialState, Task } from "@lit/task";
import { html, nothing } from "lit";
import type { MovePage } from "../../build/lastmove.js";
import { failureOf, type Host, type Subject } from "../element/host.js";
import { failureView } from "./notices.js";
import type { Told } from "./verdict.js";
import { button, grouped, type View } from "./widgets.js";

const PAGE = 6;

export class MovesView {
  #turned: { subject: Subject; offset: number } | undefined;
  readonly #page: Task<
    readonly [Subject | undefined, number],
    MovePage & { subject: Subject; offset: number }
  >;

  constructor(
    private readonly host: Host,
    private readonly told: () => Told | undefined,
  ) {
    this.#page = new Task(host, {
      args: () => {
        const subject = told()?.subject;
        return [
          subject,
          subject && this.#turned?.subject === subject ? this.#turned.offset : 0,
        ] as const;
      },
      task: async ([subject, offset], { signal }) => {
        if (!subject) return initialState;
        const { setup, index } = subject;
        const page = await host.client.ask("moves", setup, [index, String(offset), PAGE], signal);
        return { ...page, subject, offset };
      },
    });
  }

  render(): View {
    const failure = failureOf(this.#page);
    if (failure) return failureView(failure, () => this.#page.run());
    // The last page of the same position stays up while the next one is fetched.
    const page = this.#page.value;
    if (!page || page.subject !== this.told()?.subject || page.total === 0n) return nothing;
    const { subject, offset, moves, total } = page;
    const turn = (by: number) => (): void => {
      this.#turned = { subject, offset: offset + by };
      this.host.requestUpdate();
    };
    const pager = html`<div class="row small">
      ${button("Previous", turn(-PAGE), { disabled: offset === 0 })}
      <span aria-live="polite">${grouped(offset + 1)} to ${grouped(offset + moves.length)}</span>
      ${button("Next", turn(PAGE), { disabled: offset + PAGE >= total })}
    </div>`;
    return html`<div class="moves">
      <p class="subhead" id="moves">${page.heading}</p>
      <ul aria-labelledby="moves">${moves.map((move) => html`<li>${move}</li>`)}</ul>
      ${total > PAGE ? pager : nothing}
    </div>`;
  }
}
