// The box that holds the position, or a window onto a long one.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { Controller } from "../controller/controller.js";
import {
  boxText,
  insertLong,
  lineAt,
  openFile,
  openFrom,
  openSpan,
  openUpTo,
  type,
} from "../controller/editing.js";
import { isLong } from "../controller/state.js";
import { text } from "../text/catalogue.js";
import * as say from "../text/say.js";
import { button, typed, type View } from "./widgets.js";

const MOST_ROWS = 6;

/** The boxes in which the edit that is under way leaves nothing of the old text. */
const overwritten = new WeakSet<EventTarget>();

export function textBoxView(controller: Controller): View {
  const [shown, span, rule] = [
    boxText(controller),
    openSpan(controller),
    controller.latest.rules?.parts[0],
  ];
  const label = controller.state.settings.format
    ? text.position.contestInput
    : rule
      ? say.positionLabel(rule)
      : text.rules.heaps;
  const pick = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    input.value = "";
    if (file) openFile(controller, file);
  };
  /** Also keeps a long text out of the box, whose layout would freeze the page. */
  const beforeEdit = (event: Event, inserted: string): void => {
    const box = event.target as HTMLTextAreaElement;
    const [before, after] = [
      box.value.slice(0, box.selectionStart),
      box.value.slice(box.selectionEnd),
    ];
    const overwrites = before.trim() === "" && after.trim() === "";
    if (overwrites) overwritten.add(box);
    else overwritten.delete(box);
    if (!isLong(inserted)) return;
    event.preventDefault();
    insertLong(controller, before + inserted + after, overwrites);
  };
  const edit = (event: Event): void =>
    type(controller, typed(event), overwritten.delete(event.target as EventTarget));
  return html`
    <div class="row spread">
      <label for="position">${label}</label>
      <label class="file">
        ${text.position.openFile}
        <input type="file" accept=".txt,.csv,.tsv,.in,text/*" @change=${pick} />
      </label>
    </div>
    ${span && span.end - span.start === controller.positionText.length ? nothing : longTextBar(controller)}
    <textarea
      id="position"
      class=${shown.length > 24 || shown.includes("\n") ? "dense" : ""}
      rows=${Math.min(MOST_ROWS, shown.split("\n").length + Math.floor(shown.length / 40))}
      placeholder=${span ? text.position.placeholder : text.position.replaceIt}
      aria-label=${label}
      aria-describedby="reading"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      .value=${live(shown)}
      @input=${edit}
      @paste=${(event: ClipboardEvent) => beforeEdit(event, event.clipboardData?.getData("text/plain") ?? "")}
      @beforeinput=${(event: InputEvent) => beforeEdit(event, event.data ?? "")}
    ></textarea>
  `;
}

function longTextBar(controller: Controller): View {
  const [all, span] = [controller.positionText, openSpan(controller)];
  const open = (label: string, act: () => void, disabled = false): View =>
    button(label, act, { style: "quiet", disabled });
  const pager = span && [
    open(text.position.earlier, () => openUpTo(controller, span.start), span.start === 0),
    open(text.position.later, () => openFrom(controller, span.end), span.end === all.length),
  ];
  const clear = (): void => {
    controller.replaceText({ position: "" }, "typed");
    controller.host.focusOn("#position");
  };
  return html`<div class="row long-text">
    <span>${span ? partName(lineAt(all, span.start), lineAt(all, span.end - 1)) : text.position.longText(all.length)}</span>
    ${pager ?? open(text.position.edit, () => openFrom(controller, 0))}
    ${button(text.position.clear, clear, { style: "quiet" })}
  </div>`;
}

function partName(first: number, last: number): string {
  return first < last ? text.position.lines(first, last) : text.position.partOfLine(first);
}
