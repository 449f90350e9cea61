// Rust to a folder of build/: the glue, its types, and the wasm as compressed text.

import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { run, WASM_TARGET } from "./tools.js";

export async function buildWasm(folder, feature) {
  run(
    ...["cargo", "rustc", "--quiet", "--locked", "--lib", "--crate-type=cdylib"],
    ...[`--features=${feature}`, "--profile=wasm", `--target=${WASM_TARGET}`],
  );
  const compiled = join(
    process.env.CARGO_TARGET_DIR ?? "target",
    WASM_TARGET,
    "wasm/lastmove.wasm",
  );
  run("cargo", "run", "--quiet", "--locked", "--package=bindgen", "--", compiled, folder);
  await once(new Worker("./scripts/pack.js", { workerData: folder }), "exit");
}
