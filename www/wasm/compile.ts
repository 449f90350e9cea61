// The wasm travels inside the page or the script, since a page on disk or in a sandbox can fetch nothing.

import { deflatedWasm } from "../../build/deflated.js";

/** Why the solver cannot run here. */
export type Obstacle = "unsupported" | "blocked" | "memory" | "miscalculates";

/** `start` gets the module ready for use. Whatever stops either is named, and may be tried again. */
export async function compile(
  start: (module: WebAssembly.Module) => Promise<unknown>,
): Promise<{ module: WebAssembly.Module } | Obstacle> {
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
    return "unsupported";
  }
  try {
    // As a stream, it is compiled while the rest is inflated.
    const module = await WebAssembly.compileStreaming(inflated());
    await start(module);
    return { module };
  } catch (thrown) {
    // Engines have no one error for lack of memory, but all name a refusal in these two ways.
    if (!(thrown instanceof WebAssembly.CompileError || thrown instanceof EvalError))
      return "memory";
    return WebAssembly.validate(await inflated().arrayBuffer()) ? "blocked" : "unsupported";
  }
}

function inflated(): Response {
  const binary = atob(deflatedWasm);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  // A Blob would be simpler, but goes by way of the browser's main process.
  const { readable, writable } = new DecompressionStream("deflate");
  const writer = writable.getWriter();
  writer.write(bytes);
  writer.close();
  return new Response(readable, { headers: { "Content-Type": "application/wasm" } });
}
