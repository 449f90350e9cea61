// A text of several games: one winner a line, ready to copy.

import { initialState, Task } from "@lit/task";
import { html, nothing } from "lit";
import { failureOf, fresh, type Host } from "../element/host.js";
import type { Inquiry, Read } from "../element/inquiry.js";
import { copy, download } from "../transfer.js";
import { failureView } from "./notices.js";
import { button, countFrom, field, grouped, type View } from "./widgets.js";

/** A text box with more lines is slow to draw. */
const SHOWN_LINES = 500;

export class BatchView {
  /** What to write for each winner, by the winner's usual word. */
  readonly #words = new Map<string, string>();
  #typedGame = "";
  #notice = "";
  readonly #winners: Task<readonly [Read | undefined], Uint8Array>;

  constructor(
    private readonly host: Host,
    private readonly inquiry: Inquiry,
    isTold: () => boolean,
  ) {
    this.#winners = new Task(host, {
      args: () => [isTold() ? inquiry.read : undefined] as const,
      task: ([read], { signal }) => {
        this.#typedGame = "";
        this.#notice = "";
        if (!read || read.reading.games < 2) return initialState;
        return host.client.ask("winners", read.setup, [], signal);
      },
    });
  }

  render(): View {
    const winners = fresh(this.#winners);
    const { rules, failure } = this.inquiry;
    if (!winners || !rules) {
      return failure ? nothing : failureView(failureOf(this.#winners), () => this.#winners.run());
    }
    const words = rules.winners.map((usual) => this.#words.get(usual) ?? usual);
    const lines = (count: number): string =>
      Array.from(winners.subarray(0, count), (seat) => `${words[seat]}\n`).join("");
    const wordField = (usual: string, seat: number): View =>
      field(`If ${rules.names[seat]} wins, write`, words[seat] ?? "", (word) => {
        this.#words.set(usual, word);
        this.host.requestUpdate();
      });
    const copyAll = (): void => {
      const box = this.host.renderRoot.querySelector<HTMLTextAreaElement>("#winners");
      this.#notice = copy(lines(winners.length), winners.length > SHOWN_LINES ? null : box);
      this.host.requestUpdate();
    };
    const open = (text: string): void => {
      this.#typedGame = text;
      const game = countFrom(text || "1", winners.length);
      this.#notice = game ? "" : `Choose a game from 1 to ${grouped(winners.length)}.`;
      this.inquiry.open(game ? game - 1 : this.inquiry.index);
    };
    return html`<div class="batch">
      <div>
        <label class="subhead" for="winners">Winners of the ${grouped(winners.length)} games</label>
        <textarea id="winners" readonly rows="7" .value=${lines(SHOWN_LINES)}></textarea>
        ${winners.length > SHOWN_LINES ? html`<p class="small">The first ${SHOWN_LINES}. Copy and Download give them all.</p>` : nothing}
      </div>
      <div>
        ${field("Open game", this.#typedGame, open, { numeric: true, placeholder: "1" })}
        ${rules.winners.map(wordField)}
        <div class="row">
          ${button("Copy", copyAll)}
          ${button("Download", () => download("winners.txt", "text/plain", lines(winners.length)))}
        </div>
        <p class="small" aria-live="polite">${this.#notice}</p>
      </div>
    </div>`;
  }
}
