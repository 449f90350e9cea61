import { html, LitElement, nothing, type PropertyDeclarations, unsafeCSS } from "lit";
import { SolverClient } from "../solver/client.js";
import { isOn, type State, TEXTS, USUAL } from "../state.js";
import styles from "../styles/element.css?inline";
import { BatchView } from "../views/batch.js";
import { MovesView } from "../views/moves.js";
import { failureView, progressView } from "../views/notices.js";
import { PatternView } from "../views/pattern.js";
import { PlayView } from "../views/play.js";
import { PositionView } from "../views/position.js";
import { rulesView } from "../views/rules.js";
import { VerdictView } from "../views/verdict.js";
import { WhyView } from "../views/why.js";
import { button, type View } from "../views/widgets.js";
import type { Host } from "./host.js";
import { Inquiry } from "./inquiry.js";

export class LastMove extends LitElement implements Host, State {
  static override styles = unsafeCSS(styles);
  static override properties: PropertyDeclarations = {
    ...Object.fromEntries(TEXTS.map((name) => [name, {}])),
    position: {},
    misere: { converter: isOn },
    attempt: { state: true },
  };

  declare game: string;
  declare position: string | null;
  declare misere: boolean;
  declare mode: string;
  declare answers: string;
  declare layout: string;
  declare grouping: string;
  declare attempt: number;

  readonly client = new SolverClient(() => this.requestUpdate());
  // Each part's work depends on that of the parts above it.
  readonly #inquiry: Inquiry = new Inquiry(this, (detail) => this.#tell("solution", detail));
  readonly #position = new PositionView(this, this.#inquiry);
  readonly #verdict = new VerdictView(this, this.#inquiry);
  readonly #batch = new BatchView(this, this.#inquiry, () => this.#verdict.isTold);
  readonly #moves = new MovesView(this, () => this.#verdict.told);
  readonly #why = new WhyView(this, () => this.#verdict.told);
  readonly #play = new PlayView(this, this.#inquiry);
  readonly #pattern = new PatternView(this, this.#inquiry);

  constructor() {
    super();
    Object.assign(this, USUAL, { attempt: 0 });
    // Documentation sites turn the page on single keys.
    for (const type of ["keydown", "keypress", "keyup"]) {
      this.addEventListener(type, (event) => event.stopPropagation());
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.client.stop();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.attempt += 1;
  }

  /** Off the page, an update would start a worker that nothing ends. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  /** An attribute may be removed, and a framework may set a property to anything. */
  protected override willUpdate(): void {
    for (const name of TEXTS) this[name] = String(this[name] || USUAL[name]);
    this.position = this.position?.toString() ?? null;
    this.misere = isOn(String(this.misere ?? false));
  }

  /** The state on show, with an example written out, so that a link does not depend on it. */
  get shownState(): State {
    const { game, misere, mode, answers, layout, grouping } = this;
    return { game, position: this.#inquiry.text, misere, mode, answers, layout, grouping };
  }

  change(changes: Partial<State>): void {
    Object.assign(this, changes);
    this.#tell("change", undefined);
  }

  #tell(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  protected override render(): View {
    const { menu, failure, rules } = this.#inquiry;
    const retry = (): void => {
      this.attempt += 1;
    };
    if (!menu) {
      return html`<div class="app">${failure ? failureView(failure, retry) : "Starting…"}</div>`;
    }
    const playing = this.mode === "play";
    const modeButton = (label: string, mode: string, pressed: boolean): View =>
      button(label, () => this.change({ mode }), { pressed });
    return html`
      <div class="app" @dragover=${this.#position.dragOver} @drop=${this.#position.drop}>
        ${rulesView(this, this.#inquiry, menu)}
        ${this.#position.render(retry)}
        <div class="result ${failure ? "idle" : ""}">
          <div class="modes segments" role="group" aria-label="What to do">
            ${modeButton("Solve", "solve", !playing)} ${modeButton("Play", "play", playing)}
          </div>
          ${playing ? nothing : this.#batch.render()}
          ${playing ? this.#play.render() : this.#verdict.render()}
          ${progressView(this.client)}
          ${playing ? nothing : this.#moves.render()}
        </div>
        ${playing ? nothing : this.#why.render()}
        ${rules || !failure ? this.#pattern.render() : nothing}
      </div>
    `;
  }
}
