// The games on offer, each with its picture and its rule.

import { html, nothing } from "lit";
import type { Controller } from "../controller/controller.js";
import { MENU, type MenuEntry, OWN_RULE } from "../controller/menu.js";
import { chooseGame } from "../controller/sum.js";
import { text } from "../text/catalogue.js";
import * as say from "../text/say.js";
import { heapPicture } from "./picture.js";
import { button, type View } from "./widgets.js";

const FIRST_FEW = 8;

export function entryWords({ description }: MenuEntry): { name: string; rule: string } {
  if (description.kind === "Typed") return { name: text.games.Typed[0], rule: text.games.Typed[1] };
  return {
    ...say.game(description),
    ...(description.kind === "Amounts" && { name: text.rules.yourAmounts }),
  };
}

export function galleryView(controller: Controller): View {
  const showsAll = controller.state.draft.gallery === "all";
  const close = (focus: string): void => {
    controller.set("draft", { gallery: undefined });
    controller.host.jumpTo(focus);
  };
  const card = (entry: MenuEntry): View => {
    const [{ name, rule }, [pieces, from, ...to]] = [entryWords(entry), entry.sample];
    const choose = (): void => {
      chooseGame(controller, 0, entry);
      close(entry === OWN_RULE ? "#rule" : ".choose");
    };
    return html`<button type="button" @click=${choose}>
      <div class="picture" aria-hidden="true">${heapPicture(pieces, from, to)}</div>
      <b>${name}</b> <span class="small">${rule}</span>
    </button>`;
  };
  const showAll = (): void => {
    controller.set("draft", { gallery: "all" });
    controller.host.jumpTo(`.cards > :nth-child(${FIRST_FEW + 1})`);
  };
  return html`<div class="gallery" @keydown=${(event: KeyboardEvent) => event.key === "Escape" && close(".choose")}>
    <div class="row spread">
      <p class="title">${text.rules.choose}</p>
      ${button(text.site.close, () => close(".choose"))}
    </div>
    <div class="cards">${MENU.slice(0, showsAll ? undefined : FIRST_FEW).map(card)}</div>
    ${showsAll ? nothing : button(text.rules.moreGames, showAll)}
  </div>`;
}
