// The site around the element: its link, sharing, and use offline.

import "./element.js";
import "./styles/page.css";
import { LastMove } from "./element/last-move.js";
import { keepInLink } from "./page/address.js";
import { offerOffline } from "./page/offline.js";
import { offerSharing } from "./page/share.js";
import { text } from "./text/catalogue.js";

// This comes first, while the page is still as it was served.
offerOffline(`<!doctype html>\n${document.documentElement.outerHTML}`);

const { share, save, onDevice, tooLong } = text.site;
for (const [id, words] of Object.entries({
  share,
  save,
  "on-device": onDevice,
  "too-long": tooLong,
})) {
  document.getElementById(id)?.replaceChildren(words);
}

const element = new LastMove();
keepInLink(element);
document.querySelector("#solver")?.replaceChildren(element);
offerSharing(element);
