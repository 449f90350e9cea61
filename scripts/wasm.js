// Rust to build/: the glue, its types, and the wasm as compressed text.

import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import zopfli from "@gfx/zopfli";
import binaryen from "binaryen";
import { run, WASM_TARGET } from "./tools.js";

export async function buildWasm() {
  // Panic messages name source files, and should not name the builder's folders.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const flags = JSON.stringify([`--remap-path-prefix=${join(cargoHome, "registry", "src")}=`]);
  run(
    ...["cargo", "rustc", "--quiet", "--locked", "--lib", "--crate-type=cdylib", "--features=wasm"],
    ...["--profile=wasm", `--target=${WASM_TARGET}`],
    `--config=target.${WASM_TARGET}.rustflags=${flags}`,
  );
  const compiled = join(
    process.env.CARGO_TARGET_DIR ?? "target",
    WASM_TARGET,
    "wasm/lastmove.wasm",
  );
  run("cargo", "run", "--quiet", "--locked", "--package=bindgen", "--", compiled, "build");

  const wasm = optimise(
    readFileSync("build/lastmove_bg.wasm"),
    readFileSync("build/lastmove.js", "utf8"),
  );
  // Zopfli packs 5% tighter than zlib, in the same format.
  const text = Buffer.from(await zopfli.zlibAsync(wasm, { numiterations: 10 })).toString("base64");
  writeFileSync("build/deflated.ts", `export const deflatedWasm: string = "${text}";\n`);
}

function optimise(bytes, glue) {
  const module = binaryen.readBinary(bytes);
  // The crates for primes export C functions, which would keep their unused code alive.
  const exports = Array.from({ length: module.getNumExports() }, (_, index) =>
    module.getExportByIndex(index),
  );
  for (const { name } of exports.map(binaryen.getExportInfo)) {
    if (!new RegExp(`wasm\\.${name}\\b`).test(glue)) module.removeExport(name);
  }
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(1);
  module.runPasses(["strip-producers", "strip-target-features"]);
  module.optimize();
  return module.emitBinary();
}
