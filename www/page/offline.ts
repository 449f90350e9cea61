// Saving the page as a file, and keeping a hosted copy for when the network is gone.

import { download } from "../transfer.js";

export function offerOffline(page: string): void {
  document.querySelector("#save")?.addEventListener("click", () => {
    download("last-move.html", "text/html", page);
  });

  const isHostedPage = location.protocol.startsWith("http") && window === top && origin !== "null";
  if (!isHostedPage) return;
  const manifest = { rel: "manifest", href: "lastmove.webmanifest" };
  document.head.append(Object.assign(document.createElement("link"), manifest));
  // A host may have only the one file. The page then works all the same, online.
  navigator.serviceWorker?.register("lastmove-offline.js").catch(() => undefined);
}
