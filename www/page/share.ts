// The Share panel.

import { html, render } from "lit";
import type { LastMove } from "../element/last-move.js";
import type { State } from "../state.js";
import { copy } from "../transfer.js";
import { button, checkbox, type View } from "../views/widgets.js";
import { elementSnippet, iframeSnippet, toHash } from "./link.js";

export function offerSharing(element: LastMove): void {
  const dialog = document.querySelector("dialog");
  if (!dialog) return;

  const show = (state: State, notice = ""): void => {
    render(
      html`
        <div class="row spread">
          <h2 id="share-title">Share this position</h2>
          ${button("Close", () => dialog.close())}
        </div>
        ${content(state, show)}
        <p class="small" aria-live="polite">${notice}</p>
      `,
      dialog,
    );
  };
  document.querySelector("#share")?.addEventListener("click", () => {
    show(element.shownState);
    dialog.showModal();
  });
}

function content(state: State, show: (state: State, notice?: string) => void): View {
  if (!location.protocol.startsWith("http")) {
    return html`<p>
      This copy is a file on your device, so a link to it would work for nobody else. Sharing needs
      a hosted copy: put this file on any website, and share from there.
    </p>`;
  }
  const page = location.href.replace(/#.*/, "");
  const [link, embedded] = [toHash(state, false), toHash(state, true)];
  const box = (id: string, label: string, text: string): View => {
    const copyIt = (): void =>
      show(state, copy(text, document.querySelector<HTMLTextAreaElement>(`#${id}`)));
    return html`
      <div class="row spread">
        <label class="subhead" for=${id}>${label}</label>
        ${button("Copy", copyIt, { name: `Copy ${label}` })}
      </div>
      <textarea id=${id} readonly rows="3" .value=${text}></textarea>
    `;
  };
  if (!link || !embedded)
    return html`<p>This position is too long for a link. Share it as a file.</p>`;
  return html`
    <div class="row">
      ${checkbox("Open ready to play", state.mode === "play", (on) => show({ ...state, mode: on ? "play" : "solve" }))}
      ${checkbox("Hide the answers", state.answers === "hidden", (on) => show({ ...state, answers: on ? "hidden" : "shown" }))}
    </div>
    ${box("link", "Link", page + link)}
    ${box("iframe", "Iframe snippet", iframeSnippet(page + embedded))}
    ${box("snippet", "Element snippet", elementSnippet(state, new URL("lastmove.js", page).href))}
  `;
}
