// The site around the element: its link, sharing, and use offline.

import "./element.js";
import "./styles/page.css";
import { LastMove } from "./element/last-move.js";
import { keepInLink } from "./page/address.js";
import { offerOffline } from "./page/offline.js";
import { offerSharing } from "./page/share.js";

// This comes first, while the page is still as it was served.
offerOffline(`<!doctype html>\n${document.documentElement.outerHTML}`);

const element = new LastMove();
keepInLink(element);
document.querySelector("#solver")?.replaceChildren(element);
offerSharing(element);
