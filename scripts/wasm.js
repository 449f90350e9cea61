// Rust to a folder of build/: the glue, its types, and the wasm as compressed text.

import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { run, WASM_TARGET } from "./tools.js";

const compiledFile = (name) =>
  join(process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, `wasm/${name}.wasm`);

function compile(...choices) {
  run(
    ...["cargo", "rustc", "--quiet", "--locked", "--lib", "--crate-type=cdylib"],
    ...["--profile=wasm", `--target=${WASM_TARGET}`, ...choices],
  );
}

/** It has no glue, and is too small to need optimising. */
export function buildUnpacker(file) {
  compile("--package=unpack", "--", "-Cstrip=symbols");
  cpSync(compiledFile("unpack"), file);
}

export async function buildWasm(folder, feature) {
  compile(`--features=${feature}`);
  run(
    "cargo",
    "run",
    "--quiet",
    "--locked",
    "--package=bindgen",
    "--",
    compiledFile("lastmove"),
    folder,
  );
  await once(new Worker("./scripts/pack.js", { workerData: folder }), "exit");
}
