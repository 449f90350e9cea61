// Keeping a hosted copy for when the network is gone.

export function offerOffline(): void {
  const isHostedPage = location.protocol.startsWith("http") && window === top && origin !== "null";
  if (!isHostedPage) return;
  const manifest = { rel: "manifest", href: "lastmove.webmanifest" };
  document.head.append(Object.assign(document.createElement("link"), manifest));
  // A host may have only the one file. The page then works all the same, online.
  navigator.serviceWorker?.register("lastmove-offline.js").catch(() => undefined);
}
