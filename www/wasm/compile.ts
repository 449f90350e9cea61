// The wasm travels inside the script, since a page on disk or in a sandbox can fetch nothing.

/** Why the solver cannot run here. */
export type Obstacle = "unsupported" | "blocked" | "miscalculates";

/** What `sampleChecksum` gives where the wasm runs right. Some browsers have had faults in SIMD. */
export const KNOWN_CHECKSUM = 3926504293;

export async function compile(
  deflatedWasm: string,
): Promise<{ module: WebAssembly.Module } | Obstacle> {
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
    return "unsupported";
  }
  const binary = atob(deflatedWasm);
  const deflated = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) deflated[index] = binary.charCodeAt(index);
  const stream = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = await new Response(stream).arrayBuffer();
  return WebAssembly.compile(bytes).then(
    (module) => ({ module }),
    () => (WebAssembly.validate(bytes) ? "blocked" : "unsupported"),
  );
}
