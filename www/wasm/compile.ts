// The wasm travels inside the script, since a page on disk or in a sandbox can fetch nothing.

import { bytesOf } from "./base64.js";

/** Why the solver cannot run here. */
export type Obstacle = "unsupported" | "blocked" | "miscalculates";

/** What `sampleChecksum` gives where the wasm runs right. Some browsers have had faults in SIMD. */
export const KNOWN_CHECKSUM = 3299151649;

/** Takes the bytes, or those deflated and in base 64. */
export async function compile(
  wasm: Uint8Array<ArrayBuffer> | string,
): Promise<{ module: WebAssembly.Module } | Obstacle> {
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
    return "unsupported";
  }
  const bytes = typeof wasm === "string" ? await inflate(wasm) : wasm;
  return WebAssembly.compile(bytes).then(
    (module) => ({ module }),
    () => (WebAssembly.validate(bytes) ? "blocked" : "unsupported"),
  );
}

function inflate(base64: string): Promise<ArrayBuffer> {
  const stream = new Blob([bytesOf(base64)])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).arrayBuffer();
}
