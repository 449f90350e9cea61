// The position: typed, pasted or from a file, and how it was read.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { OtherReading } from "../../build/lastmove.js";
import type { Host } from "../element/host.js";
import type { Inquiry } from "../element/inquiry.js";
import { Failure } from "../solver/failure.js";
import { USUAL } from "../state.js";
import { failureView } from "./notices.js";
import { button, fitsInFields, grouped, isLong, typed, type View } from "./widgets.js";

const AUTOMATIC = { layout: USUAL.layout, grouping: USUAL.grouping };
const MOST_ROWS = 6;

export class PositionView {
  /** The long text that the user wants in the box all the same. */
  #edited: string | undefined;
  /** A reading picked with a click belongs to that text, and goes when a new one comes. */
  #pickedReading = false;
  #refusedFile: { failure: Error; text: string } | undefined;

  constructor(
    private readonly host: Host,
    private readonly inquiry: Inquiry,
  ) {}

  get #isSummarised(): boolean {
    return isLong(this.inquiry.text) && this.#edited !== this.inquiry.text;
  }

  render(retry: () => void): View {
    const { text } = this.inquiry;
    const isSum = this.host.game.includes("|");
    const failure =
      this.#refusedFile?.text === text ? this.#refusedFile.failure : this.inquiry.failure;
    const offers = failure instanceof Failure ? Failure.otherReadings(failure) : [];
    return html`<div class="position">
      ${isSum && fitsInFields(text) ? nothing : this.#box()}
      ${failure ? failureView(failure, retry, this.#readings(offers)) : this.#reading()}
      ${isSum ? nothing : this.#examples()}
    </div>`;
  }

  #box(): View {
    const { text, lastRules } = this.inquiry;
    const shown = this.#isSummarised ? "" : text;
    return html`
      <div class="row spread">
        <label for="position">${lastRules?.parts[0]?.heaps ?? "Heaps"}</label>
        <label class="file">
          Open a file
          <input type="file" accept=".txt,.csv,.tsv,.in,text/*" @change=${this.#pick} />
        </label>
      </div>
      ${this.#isSummarised ? this.#summary(text) : nothing}
      <textarea
        id="position"
        class=${shown.length > 24 || shown.includes("\n") ? "dense" : ""}
        rows=${Math.min(MOST_ROWS, shown.split("\n").length + Math.floor(shown.length / 40))}
        placeholder=${this.#isSummarised ? "Type to replace it" : "Type or paste"}
        aria-describedby="reading"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        .value=${live(shown)}
        @input=${this.#type}
        @paste=${this.#paste}
        @beforeinput=${(event: InputEvent) => this.#divertIfLong(event, event.data ?? "")}
      ></textarea>
    `;
  }

  #summary(text: string): View {
    const edit = (): void => {
      this.#edited = text;
      this.host.requestUpdate();
    };
    return html`<div class="row long-text">
      <span>A long text of ${grouped(text.length)} characters</span>
      ${button("Edit it (slow)", edit, { style: "quiet" })}
      ${button("Clear", () => this.#replace(""), { style: "quiet" })}
    </div>`;
  }

  #reading(): View {
    const reading = this.inquiry.read?.reading;
    return html`<p class="reading small">
      <span id="reading">
        ${reading && html`Read as <span class="figures">${reading.preview}</span> (${reading.summary})`}
      </span>
      ${reading && this.#readings(reading.otherReadings)}
    </p>`;
  }

  #readings(others: OtherReading[]): View {
    const { host } = this;
    const pick = ({ layout, grouping }: OtherReading): void => {
      this.#pickedReading = true;
      host.change({ layout: layout ?? host.layout, grouping: grouping ?? host.grouping });
    };
    const isForced = host.layout !== AUTOMATIC.layout || host.grouping !== AUTOMATIC.grouping;
    return html`
      ${others.map((other) => button(other.label, () => pick(other), { style: "quiet" }))}
      ${isForced ? button("Read it the usual way", () => host.change(AUTOMATIC), { style: "quiet" }) : nothing}
    `;
  }

  #examples(): View {
    const examples = this.inquiry.lastRules?.parts[0]?.examples ?? [];
    const chip = (position: string): View =>
      button(position, () => this.host.change({ position, ...AUTOMATIC }), { style: "chip" });
    return html`<div class="row examples small" role="group" aria-label="Examples">
      Try ${examples.map(chip)}
    </div>`;
  }

  #replace(position: string): void {
    this.host.change(this.#pickedReading ? { position, ...AUTOMATIC } : { position });
    this.#pickedReading = false;
  }

  readonly #type = (event: InputEvent): void => {
    const position = typed(event);
    // A text that grew long key by key stays under the user's hands.
    if (Math.abs(position.length - this.inquiry.text.length) < 100) this.#edited = position;
    if (position === "" || event.inputType === "insertFromPaste") this.#replace(position);
    else this.host.change({ position });
  };

  readonly #paste = (event: ClipboardEvent): void =>
    this.#divertIfLong(event, event.clipboardData?.getData("text/plain") ?? "");

  /** Keeps a long text out of the box, whose layout would freeze the page. */
  #divertIfLong(event: Event, inserted: string): void {
    if (!isLong(inserted)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    this.#edited = undefined;
    this.#replace(value.slice(0, selectionStart) + inserted + value.slice(selectionEnd));
  }

  readonly #pick = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    input.value = "";
    if (file) this.#open(file);
  };

  readonly dragOver = (event: DragEvent): void => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  };

  readonly drop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    this.#open(file);
  };

  async #open(file: File): Promise<void> {
    this.#refusedFile = undefined;
    // The check waits its turn, and the file is about to replace whatever is being worked on.
    if (this.host.client.progress) this.host.client.stop();
    try {
      await this.host.client.ask("checkBytes", undefined, [file.size]);
      this.#replace(await file.text());
    } catch (failure) {
      this.#refusedFile = { failure: failure as Error, text: this.inquiry.text };
    }
    this.host.requestUpdate();
  }
}
