// The winner and the move, and holding them back until the pupil asks.

import { html, nothing } from "lit";
import type { Host, Subject } from "../element/host.js";
import type { Inquiry } from "../element/inquiry.js";
import { button, grouped, type View } from "./widgets.js";

/** A solved position whose answer may be shown. */
export interface Told {
  subject: Subject;
  firstPlayerWins: boolean;
  names: [string, string];
}

export class VerdictView {
  /** What the pupil has asked for or guessed holds for one position only. */
  #asked: unknown;
  #guess: { about: Subject; firstPlayerWins: boolean } | undefined;

  constructor(
    private readonly host: Host,
    private readonly inquiry: Inquiry,
  ) {}

  get isTold(): boolean {
    const { read } = this.inquiry;
    if (this.host.mode === "play") return false;
    return this.host.answers !== "hidden" || (read !== undefined && this.#asked === read);
  }

  get told(): Told | undefined {
    const { answer, rules } = this.inquiry;
    if (!this.isTold || !answer || !rules) return undefined;
    const { subject, solution } = answer;
    return { subject, firstPlayerWins: solution.firstPlayerWins, names: rules.names };
  }

  render(): View {
    const { answer, read, index } = this.inquiry;
    const isOneOfMany = (read?.reading.games ?? 0) > 1;
    return html`<div class="verdict">
      <div role="status" tabindex="-1">
        ${answer && isOneOfMany ? html`<p class="small">Game ${grouped(index + 1)}</p>` : nothing}
        ${this.#status()}
      </div>
      ${this.isTold ? this.#footnotes() : this.#questions()}
    </div>`;
  }

  get #currentGuess(): boolean | undefined {
    return this.#guess?.about === this.inquiry.answer?.subject
      ? this.#guess?.firstPlayerWins
      : undefined;
  }

  #status(): View {
    if (!this.inquiry.answer) return nothing;
    const { verdict, solution } = this.inquiry.answer;
    const guess = this.#currentGuess;
    if (!this.isTold && guess === undefined) return html`<p class="headline">Who wins?</p>`;
    const feedback =
      guess === solution.firstPlayerWins ? "Your guess is right." : "Not what you guessed.";
    return html`
      <p class="headline">${verdict.headline}</p>
      <p class="advice">${this.isTold ? verdict.advice : `${feedback} Can you see how?`}</p>
    `;
  }

  #footnotes(): View {
    const verdict = this.inquiry.answer?.verdict;
    if (!verdict) return nothing;
    return html`
      <p class="small">${verdict.basis}</p>
      ${
        verdict.leaves &&
        html`<details class="small">
          <summary>What the move leaves, in full</summary>
          <p class="figures">${verdict.leaves}</p>
        </details>`
      }
    `;
  }

  #questions(): View {
    const { answer, rules, read } = this.inquiry;
    if (!answer || !rules) return nothing;
    const guess = (name: string, seat: number): View =>
      button(name, () => {
        this.#guess = { about: answer.subject, firstPlayerWins: seat === 0 };
        this.#refresh();
      });
    const ask = (): void => {
      this.#asked = read;
      this.#refresh();
    };
    return html`<div class="row guesses">
      ${this.#currentGuess === undefined ? html`Your guess: ${rules.names.map(guess)}` : nothing}
      ${button("Show the answer", ask, { style: "quiet" })}
    </div>`;
  }

  /** The button that was pressed is about to go, so the focus moves to what it brought. */
  #refresh(): void {
    focusStatus(this.host);
    this.host.requestUpdate();
  }
}

export function focusStatus(host: Host): void {
  host.renderRoot.querySelector<HTMLElement>("[role=status]")?.focus({ preventScroll: true });
}
