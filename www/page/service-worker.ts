// Serves the newest page that can be had. The page is one file, so old wasm never meets new script.

interface LifeEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent extends LifeEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  skipWaiting(): Promise<void>;
  addEventListener(type: "install", listener: (event: LifeEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
};

/** On a network that neither answers nor fails, the kept page opens after this long. */
const PATIENCE_MS = 3000;

const folder = new URL(".", location.href).href;
const page = `${folder}index.html`;
const files = [page, `${folder}lastmove.webmanifest`, `${folder}lastmove.svg`];
const cache = (): Promise<Cache> => caches.open(`lastmove ${folder}`);

async function refresh(file: string): Promise<Response> {
  const fetched = await fetch(file, { cache: "no-cache" });
  if (!fetched.ok) throw new Error(`${file}: ${fetched.status}`);
  // A copy forgets any redirect, which a navigation would refuse.
  const response = new Response(await fetched.blob(), fetched);
  await (await cache()).put(file, response.clone());
  return response;
}

async function newest(file: string, refreshed: Promise<Response>): Promise<Response> {
  const kept = await (await cache()).match(file);
  if (!kept) return refreshed;
  const patience = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([refreshed.catch(() => kept), patience]);
}

self.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([self.skipWaiting(), ...files.map(refresh)]));
});

self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  const file = address === folder ? page : address;
  if (!files.includes(file)) return;
  const refreshed = refresh(file);
  event.waitUntil(refreshed.catch(() => undefined));
  event.respondWith(newest(file, refreshed));
});

export {};
