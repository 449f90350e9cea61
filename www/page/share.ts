// The Share panel.

import { html, nothing, render } from "lit";
import type { LastMove } from "../element/last-move.js";
import { hidesAnswers, isPlaying, type Settings } from "../settings.js";
import { text } from "../text/catalogue.js";
import { type Copied, copy } from "../transfer.js";
import { button, checkbox, type View } from "../views/widgets.js";
import { linkTo } from "./address.js";
import { elementSnippet, iframeSnippet } from "./link.js";

interface Panel {
  /** What the user ticked, which outlasts the panel's closing. */
  ticks: Partial<Settings>;
  /** In mid-game, whether to share the position as it is now. */
  fromHere: boolean;
  /** Whether this host has the element's script, once that is known. */
  hasScript?: boolean;
  copied?: Copied | undefined;
}

const isHosted = (): boolean => location.protocol.startsWith("http");
const scriptAddress = (): string => new URL("lastmove.js", location.href).href;

/** Some hosts answer every address with a page, so the type matters too. */
async function findScript(): Promise<boolean> {
  const response = await fetch(scriptAddress(), { method: "HEAD" }).catch(() => undefined);
  return response?.ok === true && /script/.test(response.headers.get("content-type") ?? "");
}

let panel: Panel = { ticks: {}, fromHere: true };

export async function share(element: LastMove): Promise<void> {
  const dialog = document.querySelector("dialog");
  if (!dialog) return;
  const show = (changes: Partial<Panel>): void => {
    panel = { ...panel, copied: undefined, ...changes };
    render(
      html`
        <div class="row spread">
          <h2 id="share-title">${text.site.share}</h2>
          ${button(text.site.close, () => dialog.close())}
        </div>
        ${isHosted() ? content(element, show) : html`<p>${text.site.onDisk}</p>`}
        <p class="small" aria-live="polite">${panel.copied && text.notices[panel.copied]}</p>
      `,
      dialog,
    );
  };
  show({});
  dialog.showModal();
  if (isHosted() && !panel.hasScript) show({ hasScript: await findScript(), copied: panel.copied });
}

function content(
  { controller, shownSettings }: LastMove,
  show: (changes: Partial<Panel>) => void,
): View {
  const [{ ticks, hasScript, fromHere }, words] = [panel, text.site];
  const board =
    isPlaying(shownSettings) && controller.state.visit.turns.length > 0
      ? controller.latest.board
      : undefined;
  const here = board?.over ? undefined : board?.text;
  const settings = {
    ...shownSettings,
    ...(here && fromHere ? controller.settingsAt(here) : {}),
    ...ticks,
  };
  const [link, embedded] = [linkTo(settings), linkTo(settings, true)];
  if (!link || !embedded) return html`<p>${words.tooLong}</p>`;
  const box = (id: string, label: string, value: string): View => {
    const copyIt = (): void =>
      show({ copied: copy(value, document.querySelector<HTMLTextAreaElement>(`#${id}`)) });
    return html`
      <div class="row spread">
        <label class="subhead" for=${id}>${label}</label>
        ${button(text.notices.copy, copyIt, { name: words.copyNamed(label) })}
      </div>
      <textarea id=${id} readonly rows="3" .value=${value}></textarea>
    `;
  };
  const tick = (changes: Partial<Settings>): void => show({ ticks: { ...ticks, ...changes } });
  return html`
    <div class="row">
      ${checkbox(words.readyToPlay, isPlaying(settings), (on) => tick({ mode: on ? "play" : "solve" }))}
      ${checkbox(words.hideAnswers, hidesAnswers(settings), (on) => tick({ answers: on ? "hidden" : "shown" }))}
      ${here ? checkbox(words.fromHere, fromHere, (fromHere) => show({ fromHere })) : nothing}
    </div>
    ${box("link", words.link, link)}
    ${box("iframe", words.iframe, iframeSnippet(embedded))}
    ${hasScript ? box("snippet", words.snippet, elementSnippet(settings, scriptAddress())) : nothing}
    ${hasScript === false ? html`<p class="small">${words.noScript}</p>` : nothing}
  `;
}
