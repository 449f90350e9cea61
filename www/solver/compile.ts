// The wasm travels inside the script, since a page on disk or in a sandbox can fetch nothing.

import { deflatedWasm } from "../../build/deflated.js";
import instantiate from "../../build/lastmove.js";
import { BLOCKED, Failure } from "./failure.js";

let compiled: Promise<WebAssembly.Module> | undefined;
let initialised: Promise<unknown> | undefined;

/** Compiles once, for any number of workers. */
export function compile(): Promise<WebAssembly.Module> {
  compiled ??= compileNow();
  return compiled;
}

/** Gets the solver ready on this thread. */
export function initialise(): Promise<unknown> {
  initialised ??= instantiate({ module_or_path: compile() });
  return initialised;
}

async function compileNow(): Promise<WebAssembly.Module> {
  const unsupported = new Failure(
    "unavailable",
    "This solver needs WebAssembly. Turn it on, or use Chrome 111, Firefox 121, Safari 16.4 or later.",
  );
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
    throw unsupported;
  }
  const deflated = Uint8Array.from(atob(deflatedWasm), (character) => character.charCodeAt(0));
  const stream = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = await new Response(stream).arrayBuffer();
  return WebAssembly.compile(bytes).catch(() => {
    throw WebAssembly.validate(bytes) ? new Failure("unavailable", BLOCKED) : unsupported;
  });
}
